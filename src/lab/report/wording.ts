import * as z from 'zod';
import { kindOf, partOf } from '../../engine/plan/step.ts';
import type { StatusValue } from '../../engine/rulebook/definition.ts';
import { read } from '../../engine/schema/read.ts';
import { conditionSchema } from '../../engine/state/measures.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { scalarOf, statusFields } from '../../engine/state/status.ts';
import { match } from '../../language/loose.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { Answer } from '../../odds/odds.ts';
import { opening } from '../../odds/question/opening.ts';
import type { Axis } from '../../odds/question/vary.ts';
import type { Script } from '../../script/script.ts';
import { Wording } from '../wording.ts';
import { HEADS } from './messages.ts';

/** Also names what one question asks, tests and varies. The question has been answered, so it is valid. */
export class QuestionWording extends Wording {
  readonly until: readonly string[];
  readonly counts: readonly string[];
  readonly repeats: boolean;
  readonly #script: Script;
  readonly #from: State;

  constructor(script: Script, { rules, language }: Wording, from = EMPTY_STATE) {
    super(rules, language);
    this.#script = script;
    this.#from = from;
    this.repeats = (script.repeat ?? script.fight) !== undefined;
    this.until = this.#conditions('until');
    this.counts = this.#conditions('count').map((condition) => this.say(HEADS.count, { condition }));
  }

  /** "Ada: Fatigue" */
  subject({ who, field }: Pick<Answer, 'who' | 'field'>): string {
    return `${who}: ${this.#typedField(field)}`;
  }

  axis({ setting, who, step, repeatStep, field = '' }: Axis): string {
    if (setting !== undefined) return this.#typedField(setting);
    if (who !== undefined) return this.subject({ who, field });
    const steps = step === undefined ? partOf(this.#script.repeat, 'steps') : this.#script.steps;
    const { rules } = this;
    const written = [steps].flat()[(step ?? repeatStep ?? 0) - 1];
    const typed = String(partOf(written, 'do'));
    const name = this.#meant(written, match(typed, rules.stepNames) ?? typed);
    // The fields of a shared step are labelled by whichever rulebook adds them.
    const owner =
      rules.step(name)?.book ??
      rules.rulebooks.find((book) => rules.catalog.find(`${book.name}.field.${field}`));
    const label = this.field(`${owner?.name ?? 'core'}.${field}`);
    return `${label} (${this.step(name)})`;
  }

  /** A short name that several rulebooks have means the step that its characters' sheets allow. */
  #meant(step: unknown, name: string): string {
    const { rules } = this;
    if (rules.stepsNamed(name).length < 2) return name;
    const { state } = opening({ ...this.#script, steps: [] }, rules, this.#from);
    return unlessRefused(() => kindOf(step, rules, state))?.id ?? name;
  }

  #typedField(typed: string): string {
    const known = statusFields(this.rules.rulebooks).map(({ path }) => path);
    return this.field(match(typed, known) ?? typed);
  }

  /** "Ada: Fatigue ≥ 6" */
  #conditions(key: string): string[] {
    const written = read(z.array(conditionSchema).default([]), partOf(this.#script.repeat, key), key);
    return written.map(({ is, has, atLeast, atMost, who = '', field = '' }) => {
      const subject = { who, field };
      if (has !== undefined) return this.subject({ ...subject, field: `${subject.field}.${has}` });
      const text = (value: unknown): string => this.value(scalarOf(value as StatusValue), subject.field).text;
      const tests = [
        is !== undefined && is !== true && `= ${text(is)}`,
        atLeast !== undefined && `≥ ${text(atLeast)}`,
        atMost !== undefined && `≤ ${text(atMost)}`,
      ];
      return `${this.subject(subject)} ${tests.filter(Boolean).join(', ')}`.trim();
    });
  }
}
