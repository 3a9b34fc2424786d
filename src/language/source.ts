import { Refusal } from './refusal.ts';

const sources = new WeakMap<Refusal, string>();

/** Names the file or the option that a refusal lies in, unless it has been named already. */
export function setSource(refusal: Refusal, source: string): void {
  if (!sources.has(refusal)) sources.set(refusal, source);
}

export function sourceOf(refusal: Refusal): string | undefined {
  return sources.get(refusal);
}

/** Runs `work`, and has any refusal from it lie in `source`. */
export function inSource<T>(source: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (source && error instanceof Refusal) setSource(error, source);
    throw error;
  }
}
