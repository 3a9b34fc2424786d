/** What can be imported and exported. This file loads no reader or writer, so a menu or a help page stays quick. */
import type { Rulebook } from '../engine/rulebook/definition.ts';
import { type Language, type Message, wording } from '../language/message.ts';

/** The files that these rulebooks import, then `rest`, as a list. */
export function importFormats(rulebooks: readonly Rulebook[], rest: Message, language: Language): string {
  const theirs = rulebooks.flatMap(({ importers = [] }) =>
    importers.map(({ title, files = title }) => files),
  );
  return [...new Set([...theirs, rest].map((each) => wording(each, language)))].join(', ');
}

export const EXPORTS = {
  campaign: {
    en: 'The whole campaign with its history and secrets, as JSON',
    it: 'L’intera campagna con cronologia e segreti, in JSON',
  },
  party: {
    en: 'Everyone’s scores, without harm or history, as CSV',
    it: 'I punteggi di tutti, senza danni né cronologia, in CSV',
  },
  chronicle: {
    en: 'The chronicle for the GM, secrets included, as Markdown',
    it: 'La cronaca per il GM, segreti compresi, in Markdown',
  },
  'players-chronicle': {
    en: 'The chronicle for the players, as Markdown',
    it: 'La cronaca per i giocatori, in Markdown',
  },
  settings: {
    en: 'The settings and tables, to hand to another GM, as YAML',
    it: 'Impostazioni e tabelle, da passare a un altro GM, in YAML',
  },
};

export type ExportKind = keyof typeof EXPORTS;
export const EXPORT_KINDS = Object.keys(EXPORTS) as readonly ExportKind[];
