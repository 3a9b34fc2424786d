import { group, type Shape, shape } from '../shapes.ts';

const NUMBER = { en: 'This must be a number.', it: 'Qui serve un numero.' };

export interface Screens {
  /** Its sheet's place on a card, the lowest first. Those that give none come last. */
  readonly order?: number;
}

/** What a rulebook declares for the shared screens. */
export type ScreenParts<_Sheet, _Settings, _Kept> = { readonly screens?: Screens };

export const SCREEN_PARTS: Readonly<Record<string, Shape>> = {
  screens: group({}, { order: shape(NUMBER, Number.isFinite) }),
};
