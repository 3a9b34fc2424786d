import type { Rulebook } from '../engine/rulebook/definition.ts';
import { type Language, type Message, wording } from '../language/message.ts';

/** The files that these rulebooks import, then `rest`, as a list. This file loads no reader, so help stays quick. */
export function importFormats(rulebooks: readonly Rulebook[], rest: Message, language: Language): string {
  const theirs = rulebooks.flatMap(({ importers = [] }) =>
    importers.map(({ title, files = title }) => files),
  );
  return [...new Set([...theirs, rest].map((each) => wording(each, language)))].join(', ');
}
