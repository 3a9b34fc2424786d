/** What a question's link carries. */

import type { Data, StoredRulebook } from '../../api/api.ts';
import { isRecord, mapValues } from '../../engine/data.ts';
import { bare } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { readYaml } from '../../script/yaml.ts';
import { type LinkKind, textIn } from '../link/link.ts';
import { TEXT } from './messages.ts';

export const QUESTION_LINK: LinkKind = {
  screen: 'question',
  part: 'question',
  mostBytes: 1_000_000,
  notOne: TEXT.notALink,
  tooLarge: TEXT.tooLarge,
};

/** The API takes no body that nests further. */
const DEEPEST = 50;

export interface Sent {
  /** As data, so that no comment travels. It holds its settings. */
  readonly question: Data;
  readonly simulate?: number;
  /** The names of the rulebooks that it uses. */
  readonly uses: readonly string[];
  /** The YAML of those that are the sender's own. */
  readonly rulebooks: readonly string[];
}

/** Each key and each text in a value. */
export function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...wordsIn(inner)]) : [];
}

/** Those of `names` that a question has a sheet or a setting of. */
export function rulebooksUsed(question: Data, names: readonly string[]): string[] {
  const holders = [question.settings, question.characters, question.steps].flat().filter(isRecord);
  const keys = holders.flatMap((holder) => [
    ...Object.keys(holder),
    ...Object.keys(isRecord(holder.sheets) ? holder.sheets : {}),
  ]);
  return names.filter((name) => keys.some((key) => bare(key) === bare(name)));
}

export function sentOf(
  question: Data,
  simulate: number | undefined,
  uses: readonly string[],
  held: readonly StoredRulebook[],
): Sent {
  // The step stays, since `vary` counts steps by their places.
  const withoutNotes = (step: unknown): unknown =>
    isRecord(step) ? mapValues(step, (value, key) => (bare(key) === 'notes' ? '' : value)) : step;
  const { steps } = question;
  return {
    question: Array.isArray(steps) ? { ...question, steps: steps.map(withoutNotes) } : question,
    simulate,
    uses,
    rulebooks: held.filter(({ name }) => uses.includes(name)).map(({ text }) => text),
  };
}

const areTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

const isShallow = (value: unknown, depth = DEEPEST): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

export async function sentIn(link: string): Promise<Sent> {
  const text = await textIn(QUESTION_LINK, link);
  let sent: unknown;
  try {
    sent = JSON.parse(text);
  } catch {
    // Refused below.
  }
  if (!isRecord(sent) || !isShallow(sent)) throw new Refusal(TEXT.notALink);
  const { question, simulate = 1, uses, rulebooks } = sent;
  const runs = Number.isSafeInteger(simulate) && Number(simulate) > 0;
  if (!(isRecord(question) && runs && areTexts(uses) && areTexts(rulebooks)))
    throw new Refusal(TEXT.notALink);
  for (const each of rulebooks as string[]) definitionOf(each);
  return sent as unknown as Sent;
}

export function definitionOf(rulebook: string): Data {
  const { data } = readYaml(rulebook);
  if (!isRecord(data)) throw new Refusal(TEXT.notALink);
  return data;
}
