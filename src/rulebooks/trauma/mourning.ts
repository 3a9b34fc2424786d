import { type Action, amount, Refusal, z } from 'scarbook/contract';
import { gain, gainFields, withPoints } from './pools.ts';
import { RAPPORTS, rapportSource } from './rapport.ts';
import type { Settings } from './settings.ts';
import type { Sheet } from './sheet.ts';

export const NO_RAPPORT_SOURCE = {
  en: 'The list of trauma sources has none for that Rapport. Give a source, or the points.',
  it: 'L’elenco delle fonti di trauma non ne ha una per quel Rapporto. Indica una fonte, oppure i punti.',
};

const fields = {
  rapport: z.enum(RAPPORTS),
  points: amount().optional(),
  source: gainFields.source,
  again: z.boolean().optional(),
};

/** The dead one's sheet records it, so that no death is mourned twice by mistake. */
export const mourn: Action<Sheet, Settings, typeof fields> = {
  fields,
  givesWay: true,
  example: 'Odo high --target Mara,Ivo',
  prepare(given, { traumaSources }) {
    const source = given.source ?? rapportSource(given.rapport, traumaSources);
    if (source === undefined && given.points === undefined) throw new Refusal(NO_RAPPORT_SOURCE);
    return withPoints({ ...given, source }, traumaSources);
  },
  refuse: ({ mourned }, { self }, { again }) =>
    self.dead ? mourned && !again && 'mournedAlready' : 'notDead',
  rule(sheet, { say, affect }) {
    if (!sheet.mourned) say?.('mourned');
    sheet.mourned = true;
    affect();
  },
  others: {
    who: 'target',
    rule(sheet, play, { points, source }) {
      if (play.self.dead) play.say?.('pastMourning');
      else gain(sheet, play, { points, source });
    },
  },
};

/** Someone who lives again can be mourned again. */
export function endMourning(sheet: Sheet): void {
  if (sheet.mourned) delete sheet.mourned;
}
