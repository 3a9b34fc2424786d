import type { LinkKind } from '../link/link.ts';
import { TEXT } from './messages.ts';

export const RULEBOOK_LINK: LinkKind = {
  screen: 'workshop',
  part: 'rulebook',
  // A rulebook has at most 100,000 characters, of up to three bytes each.
  mostBytes: 300_000,
  notOne: TEXT.notALink,
  tooLarge: TEXT.tooLarge,
};
