import * as z from 'zod';
import { partOf } from '../../engine/plan/step.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import { read } from '../../engine/schema/read.ts';
import { conditionSchema } from '../../engine/state/condition.ts';
import { statusFields } from '../../engine/state/status.ts';
import { match } from '../../language/loose.ts';
import type { Answer } from '../../odds/odds.ts';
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

  constructor(script: Script, { rules, language }: Wording) {
    super(rules, language);
    this.#script = script;
    this.repeats = script.repeat !== undefined;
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
    const typed = String(partOf([steps].flat()[(step ?? repeatStep ?? 0) - 1], 'do'));
    const { rules } = this;
    const name = match(typed, rules.stepNames) ?? typed;
    // The fields of a shared step are labelled by whichever rulebook adds them.
    const owner =
      rules.step(name)?.book ??
      rules.rulebooks.find((book) => rules.catalog.find(`${book.name}.field.${field}`));
    const label = this.field(`${owner?.name ?? 'core'}.${field}`);
    return `${label} (${this.step(name)})`;
  }

  #typedField(typed: string): string {
    const known = statusFields(this.rules.rulebooks).map(({ path }) => path);
    return this.field(match(typed, known) ?? typed);
  }

  /** "Ada: Fatigue ≥ 6" */
  #conditions(key: string): string[] {
    const text = (value: unknown): string => this.value(value as Scalar).text;
    const written = read(z.array(conditionSchema).default([]), partOf(this.#script.repeat, key), key);
    return written.map(({ is, atLeast, atMost, ...subject }) => {
      const tests = [
        is !== undefined && is !== true && `= ${text(is)}`,
        atLeast !== undefined && `≥ ${text(atLeast)}`,
        atMost !== undefined && `≤ ${text(atMost)}`,
      ];
      return `${this.subject(subject)} ${tests.filter(Boolean).join(', ')}`.trim();
    });
  }
}
