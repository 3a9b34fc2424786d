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
        if (step.do === undefined && isRecord(step.step)) return { ...step, step: spelled([step.step])?.[0] };
        const kind = rules.steps.get(`${owner}.${step.do}`) ?? rules.step(String(step.do));
        return { ...step, do: kind?.id ?? step.do };
      });
    const inLoop = (loop: unknown): unknown =>
      isRecord(loop) ? { ...loop, steps: spelled(loop.steps) } : spelled(loop);
    return Object.entries(questions?.(owner) ?? {})
      .filter(([, { characters }]) =>
        (characters as Data[]).flatMap(rulebooksOf).every((book) => rules.plays(book)),
      )
      .map(([name, { title, steps, repeat, fight, ...rest }]) => ({
        name: `${owner}.${name}`,
        question: {
          title: wording(title, language),
          ...rest,
          steps: spelled(steps),
          repeat: inLoop(repeat),
          fight: inLoop(fight),
        },
      }));
  });
}
