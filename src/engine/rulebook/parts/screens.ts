import type { Shape } from '../shapes.ts';

/** What a rulebook declares for the shared screens. */
export type ScreenParts<_Sheet, _Settings, _Kept> = Record<never, never>;

export const SCREEN_PARTS: Readonly<Record<string, Shape>> = {};
