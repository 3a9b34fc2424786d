import type { Refusal } from './refusal.ts';

export function setSource(refusal: Refusal, source: string): void {
  refusal.source ??= source;
}

export function sourceOf(refusal: Refusal): string | undefined {
  return refusal.source;
}
