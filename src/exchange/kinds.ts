/** What a campaign can be exported as. This file imports nothing, so a menu or a help page can list them cheaply. */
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
