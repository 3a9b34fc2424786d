import type { Messages } from '../../language/message.ts';

/** The clauses and labels of conditions and counters, for the GM alone. */
export const CONDITION_MESSAGES: Messages = {};

/** What players may read too. */
export const OPEN_CONDITION_MESSAGES: Messages = {};
