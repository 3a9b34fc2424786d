import { fold } from '../../language/loose.ts';
import type { SavedQuestion } from './state.ts';

/** In one campaign. Every step saves them all again with the state. */
export const MOST_QUESTIONS = 50;
/** In characters. */
export const LONGEST_QUESTION = 50_000;

/** In one simulation. */
export const MOST_RUNS = 10_000_000;

export type SavedQuestions = Readonly<Record<string, SavedQuestion>>;

/** The name that a question is saved under, however its letters were cased. */
export function savedName(typed: string, questions: SavedQuestions = {}): string | undefined {
  return Object.keys(questions).find((name) => fold(name) === fold(typed));
}
