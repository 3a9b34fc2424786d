import { type Action, choose, name, Refusal, z } from 'scarbook/contract';
import { boxesOf, type Layout, layout } from './layout.ts';
import { tellMarks } from './marks.ts';
import type { Settings } from './settings.ts';
import { lifeOf, type Sheet, settleLife, TRAITS, traitName, UNHURT } from './sheet.ts';
import { layoutFor } from './stand-ins.ts';
import { isComplete, score, type Trait } from './trait.ts';

export const ONE_SHEET = {
  en: 'Give just one of these: a saved sheet to use, a new sheet, or a score.',
  it: 'Indica una sola cosa: una scheda salvata da usare, una scheda nuova o un punteggio.',
};
export const UNSAVED = {
  en: 'No wound sheet is saved as “{typed}”.',
  it: 'Nessuna scheda delle ferite è salvata come “{typed}”.',
};

/** The trait's marks as they would stand on another sheet. */
function carriedOver(trait: Trait, sheet: Layout): Trait {
  const marked = trait.death > 0 ? boxesOf(sheet) : Math.min(trait.marked, boxesOf(sheet));
  return { ...trait, sheet, marked, death: Math.min(trait.death, sheet.deathBoxes) };
}

const fields = {
  trait: traitName,
  use: name().optional().meta({ positional: true, from: 'sheets' }),
  sheet: layout.optional(),
  score: score.optional(),
  confirm: z.boolean().optional(),
};

/** Gives a trait another printed sheet. If its marks cannot stay as they are, the GM is told first. */
export const woundSheet: Action<Sheet, Settings, typeof fields> = {
  fields,
  example: 'Mara phy --score 12',
  prepare(given, { sheets }) {
    const { use, sheet, score } = given;
    if ([use, sheet, score].filter((each) => each !== undefined).length !== 1) throw new Refusal(ONE_SHEET);
    if (score !== undefined) return { ...given, sheet: layoutFor(score) };
    if (use === undefined) return given;
    const saved = choose(
      use,
      sheets.map((each) => each.name),
      UNSAVED,
    );
    return { ...given, sheet: sheets.find((each) => each.name === saved)?.sheet };
  },
  refuse(sheet, _, { trait: name, sheet: printed, confirm }) {
    if (!name || !printed || confirm) return false;
    const [before, after] = [sheet[name], carriedOver(sheet[name], printed)];
    if (
      after.marked === before.marked &&
      after.death === before.death &&
      isComplete(after) === isComplete(before)
    )
      return false;
    const life = lifeOf({ ...sheet, [name]: after });
    return [
      'strands',
      {
        trait: name,
        marked: before.marked,
        death: before.death,
        newMarked: after.marked,
        newDeath: after.death,
        life: { word: life },
      },
    ];
  },
  rule(sheet, play, { trait: name, sheet: printed = sheet[name].sheet, score = null }) {
    sheet[name] = { ...carriedOver(sheet[name], printed), score };
    play.say?.('newSheet', { trait: name, standIn: score !== null });
    tellMarks(sheet[name], name, play);
    settleLife(sheet);
  },
};

/** Our sheet for a score, with any Shock and Survival values that the GM has written on an earlier one of ours. */
function withRollsOf({ columns }: Layout, ours: Layout): Layout {
  const names = (all: Layout['columns']): string => all.map(({ name }) => name).join();
  if (names(columns) !== names(ours.columns)) return ours;
  return {
    ...ours,
    columns: ours.columns.map((each, at) => ({ ...each, ...columns[at], boxes: each.boxes })),
  };
}

/** After a value was written by hand, makes the rest of the sheet agree with it. */
export function reconcile(sheet: Sheet): void {
  for (const name of TRAITS) {
    const trait = sheet[name];
    if (trait.score !== null) trait.sheet = withRollsOf(trait.sheet, layoutFor(trait.score));
    if (trait.marked === 0) trait.treated = false;
  }
  settleLife(sheet);
  if (sheet.life === 'alive') sheet.slain = false;
}

export function makeUnhurt(sheet: Sheet): void {
  Object.assign(sheet, UNHURT);
  for (const name of TRAITS)
    Object.assign(sheet[name], { marked: 0, death: 0, treated: false, defence: sheet[name].fullDefence });
}
