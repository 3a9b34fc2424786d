import type { Rulebook } from '../engine/rulebook/definition.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import { format, LANGUAGES, type Message, type Values } from '../language/message.ts';
import type { Fault } from './finding.ts';
import { FAULTS } from './messages.ts';

export const UNSTEADY: Fault = { kind: 'chance', message: FAULTS.unsteady };

/** For a call to a source of chance or time, if there was one. */
export function callFault(source: string | undefined): Fault | undefined {
  return source ? { kind: 'chance', message: FAULTS.nondeterministic, values: { source } } : undefined;
}

export function errorFault(error: unknown): Fault {
  return { kind: 'error', message: FAULTS.throws, values: { cause: causeOf(error) }, error };
}

export function messageOf(book: Rulebook, id: string): Message | undefined {
  return book.openMessages?.[id] ?? book.messages?.[id];
}

/** What is wrong with saying this, in any language. */
export function faultInSaying(book: Rulebook, id: string, values: Values): Fault | undefined {
  const message = messageOf(book, id);
  if (message === undefined)
    return { kind: 'message', about: id, message: FAULTS.unknownMessage, values: { id: String(id) } };
  try {
    const unset = Object.keys(values).find((name) => values[name] === undefined || values[name] === null);
    if (unset) throw new TypeError(`${unset} = ${values[unset]}`);
    for (const language of LANGUAGES) format(message, language, values);
    return undefined;
  } catch (error) {
    return { kind: 'message', about: id, message: FAULTS.unsayable, values: { id, cause: causeOf(error) } };
  }
}
