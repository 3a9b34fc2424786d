import type { Rulebook } from '../engine/contract.ts';
import { retirement } from './retirement/index.ts';
import { trauma } from './trauma/index.ts';
import { wounds } from './wounds/index.ts';

/** In the order that they roll their dice. */
export const RULEBOOKS: readonly Rulebook[] = [retirement, trauma, wounds];
