import type { Shape } from '../shapes.ts';

/** What a rulebook declares for import and export. */
export type ExchangeParts<_Sheet, _Settings, _Kept> = Record<never, never>;

export const EXCHANGE_PARTS: Readonly<Record<string, Shape>> = {};
