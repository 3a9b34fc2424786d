import { createContext, use } from 'react';
import type { Questions } from '../../api/questions/api.ts';
import { fold } from '../../language/loose.ts';

// The engine's limits, which a page may not import.
export const LONGEST_NAME = 80;
export const LONGEST_QUESTION = 50_000;

export const SavedContext = createContext<Questions>({});

/** The questions that the open campaign holds. */
export function useSaved(): Questions {
  return use(SavedContext);
}

/** The saved question that a typed name means. */
export function namesake(typed: string, saved: Questions): string | undefined {
  return Object.keys(saved).find((name) => fold(name) === fold(typed));
}
