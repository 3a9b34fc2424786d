import * as z from 'zod';
import { partOf } from '../../engine/plan/step.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import { read } from '../../engine/schema/read.ts';
import { conditionSchema } from '../../engine/state/condition.ts';
import { match } from '../../language/loose.ts';
import type { Answer } from '../../odds/odds.ts';
import type { Axis } from '../../odds/question/vary.ts';
import type { Script } from '../../script/script.ts';
import type { Wording } from '../wording.ts';
import { HEADS } from './messages.ts';

/** Names what a question asks, tests and varies. The question has been answered, so it is valid. */
export class Subjects {
  readonly until: readonly string[];
  readonly count: readonly string[];
  readonly repeats: boolean;
  readonly #script: Script;
  readonly #words: Wording;

  constructor(script: Script, words: Wording) {
    this.#script = script;
    this.#words = words;
    this.repeats = script.repeat !== undefined;
    this.until = this.#conditions('until');
    this.count = this.#conditions('count');
  }

  /** "Ada: Fatigue" */
  answer({ who, field }: Pick<Answer, 'who' | 'field'>): string {
    return `${who}: ${this.#field(field)}`;
  }

  axis({ setting, who, step, repeatStep, field = '' }: Axis): string {
    if (setting !== undefined) return this.#field(setting);
    if (who !== undefined) return this.answer({ who, field });
    const steps = step === undefined ? partOf(this.#script.repeat, 'steps') : this.#script.steps;
    const typed = String(partOf([steps].flat()[(step ?? repeatStep ?? 0) - 1], 'do'));
    const { rules } = this.#words;
    const name = match(typed, rules.stepNames) ?? typed;
    // The fields of a shared step are labelled by whichever rulebook adds them.
    const owner =
      rules.step(name)?.book ??
      rules.rulebooks.find((book) => rules.catalog.find(`${book.name}.field.${field}`));
    const label = this.#words.field(`${owner?.name ?? 'core'}.${field}`);
    return this.#words.say(HEADS.stepField, { field: label, step: this.#words.step(name) });
  }

  #field(typed: string): string {
    const known = this.#words.rules.rulebooks.flatMap(({ name, status }) =>
      Object.keys(status).map((field) => `${name}.${field}`),
    );
    return this.#words.field(match(typed, ['dead', ...known]) ?? typed);
  }

  /** "Ada: Fatigue ≥ 6" */
  #conditions(key: string): string[] {
    const text = (value: unknown): string => this.#words.value(value as Scalar).text;
    const written = read(z.array(conditionSchema).default([]), partOf(this.#script.repeat, key), key);
    return written.map(({ is, atLeast, atMost, ...subject }) => {
      const tests = [
        is !== undefined && is !== true && `= ${text(is)}`,
        atLeast !== undefined && `≥ ${text(atLeast)}`,
        atMost !== undefined && `≤ ${text(atMost)}`,
      ];
      return `${this.answer(subject)} ${tests.filter(Boolean).join(', ')}`.trim();
    });
  }
}
