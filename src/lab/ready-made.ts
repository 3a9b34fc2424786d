import { type Data, isRecord } from '../engine/data.ts';
import { inCardOrder } from '../engine/rulebook/set.ts';
import type { Rules } from '../engine/rules.ts';
import { type Language, wording } from '../language/message.ts';
import { rulebooksOf } from './show/characters.ts';

export interface ReadyMadeQuestion {
  /** `OWNER.NAME` */
  readonly name: string;
  readonly question: Data & { readonly title: string };
}

/** Those whose characters have only sheets that are in play, in the order that cards draw their rulebooks. */
export function readyMadeQuestions(rules: Rules, language: Language): ReadyMadeQuestion[] {
  return [...inCardOrder(rules.played), ...rules.links].flatMap(({ name: owner, questions }) => {
    // The forms know each step by one name only.
    const spelled = (steps: unknown): Data[] | undefined =>
      (steps as Data[] | undefined)?.map((step) => {
        const kind = rules.steps.get(`${owner}.${step.do}`) ?? rules.step(String(step.do));
        return { ...step, do: kind?.id ?? step.do };
      });
    return Object.entries(questions?.(owner) ?? {})
      .filter(([, { characters }]) =>
        (characters as Data[]).flatMap(rulebooksOf).every((book) => rules.plays(book)),
      )
      .map(([name, { title, steps, repeat, ...rest }]) => ({
        name: `${owner}.${name}`,
        question: {
          ...rest,
          title: wording(title, language),
          steps: spelled(steps),
          repeat: isRecord(repeat) ? { ...repeat, steps: spelled(repeat.steps) } : undefined,
        },
      }));
  });
}
