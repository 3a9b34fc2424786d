import type { Shape } from '../shapes.ts';

/** What a rulebook declares for the lab. */
export type LabParts<_Sheet, _Settings, _Kept> = Record<never, never>;

export const LAB_PARTS: Readonly<Record<string, Shape>> = {};
