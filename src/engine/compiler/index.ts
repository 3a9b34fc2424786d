/** Turns a rulebook that is written as data into the same contract that code is written against. */
import { orRefusal, type Path, Refusal } from '../../language/refusal.ts';
import { mapValues, once, valueAt } from '../data.ts';
import { defineRulebook, trusted } from '../rulebook/define.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import { type Code, wrapped } from '../rulebook/wrap.ts';
import { type Compiled, contractOf } from './contract.ts';
import { RulebookFaults, wellFormed } from './faults.ts';
import type { Written, WrittenMoment } from './format.ts';

export { type Compiled, RulebookFaults };

const known = new WeakMap<Rulebook, () => Compiled>();

/** Undefined for a rulebook that is code. */
export function compiledOf(book: Rulebook): Compiled | undefined {
  return known.get(book)?.();
}

/** Refuses with `RulebookFaults`. */
export function compileRulebook(data: unknown): Rulebook {
  const { definition, compiled } = contractOf(wellFormed(data));
  const book = orRefusal(() => defineRulebook(definition));
  if (book instanceof Refusal) throw asWritten(book);
  known.set(book, () => compiled);
  return book;
}

/** Where the file says what the contract has at this path. */
export function writtenAt(path: Path): Path {
  return path.map((part, at) =>
    at === 0 && part === 'actions' ? 'steps' : at === 2 && part === 'fields' ? 'takes' : part,
  );
}

/** A refusal from the contract, as a mistake in the file. */
export function asWritten(refusal: Refusal): RulebookFaults {
  return new RulebookFaults([Object.assign(refusal, { path: writtenAt(refusal.path) })]);
}

/**
 * One that ships with scarbook. The build has checked it and gathered its `words`, so its statements can wait
 * until one of them is run: compiling them would add a quarter to the start of every command.
 */
export function shippedRulebook(
  written: Written,
  words: Pick<Rulebook, 'messages' | 'openMessages'>,
): Rulebook {
  const whole = once(() => contractOf(written));
  const { definition: outline } = contractOf({
    ...written,
    effects: written.effects && [],
    steps: mapValues(written.steps ?? {}, withoutStatements),
    moments: mapValues(written.moments ?? {}, (moment = {}) => withoutStatements(moment)),
  });
  const deferred = wrapped(outline as Rulebook, (code, path) => {
    if (!['actions', 'moments', 'effects'].includes(String(path[0]))) return code;
    const real = once(() => valueAt(whole().definition, path) as Code);
    return (...given) => real()(...given);
  });
  const book = trusted({ ...deferred, ...words, givesWay: true });
  known.set(book, () => whole().compiled);
  return book;
}

/** It has the same parts, with nothing in them. */
function withoutStatements<Handler extends WrittenMoment>(handler: Handler): Handler {
  const { refuse, keep, others } = handler;
  const empty = { do: [], refuse: refuse && [], keep: keep && [] };
  return { ...handler, ...empty, others: others && { ...others, do: [], refuse: others.refuse && [] } };
}
