import { type Data, isRecord } from '../engine/data.ts';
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
  const { played, links } = rules;
  const inPlay = (name: string): boolean => played.some((book) => book.name === name);
  const books = played.toSorted((a, b) => (a.screens?.order ?? 1e9) - (b.screens?.order ?? 1e9));
  return [...books, ...links].flatMap(({ name: owner, questions }) => {
    // The forms know each step by one name only.
    const spelled = (steps: unknown): Data[] | undefined =>
      (steps as Data[] | undefined)?.map((step) => {
        const kind = rules.steps.get(`${owner}.${step.do}`) ?? rules.step(String(step.do));
        return { ...step, do: kind?.id ?? step.do };
      });
    return Object.entries(questions?.(owner) ?? {})
      .filter(([, { characters }]) => (characters as Data[]).flatMap(rulebooksOf).every(inPlay))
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
