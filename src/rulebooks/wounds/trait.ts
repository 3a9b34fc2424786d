import { fault, whole, z } from 'scarbook/contract';
import { boxesOf, type Column, columnAt, type Layout, layout, MOST_BOXES } from './layout.ts';
import { DEFENCE, layoutFor, MULTIPLIER } from './stand-ins.ts';

export const MOST_POINTS = 1_000_000;
/** A multiplier has at most six decimal places, so it is exact as a whole number of these. */
export const MILLIONTHS = 1_000_000;

export const FAULTS = {
  decimals: {
    en: 'A multiplier is limited to six decimal places.',
    it: 'Un moltiplicatore ammette al massimo sei decimali.',
  },
  overfull: {
    en: '“{field}” is {found}, but there are only {boxes} boxes.',
    it: '“{field}” è {found}, ma le caselle sono solo {boxes}.',
  },
  early: {
    en: 'Death boxes are marked only while all {boxes} boxes of the reserve are.',
    it: 'Le caselle di morte si marcano solo quando lo sono tutte le {boxes} della riserva.',
  },
  scoreOrSheet: {
    en: 'A trait takes either a score or a sheet.',
    it: 'Un tratto richiede un punteggio oppure una scheda.',
  },
};

export const score = whole(1, MOST_BOXES / 4);
export const points = whole(0, MOST_POINTS);
export const multiplier = z
  .number()
  .min(0)
  .max(100)
  .superRefine((value, context) => {
    if (Math.round(value * MILLIONTHS) / MILLIONTHS !== value) fault(context, FAULTS.decimals);
  });

export const trait = z
  .object({
    /** The score that our stand-in sheet is made from. Null when the sheet is the book's. */
    score: score.nullable(),
    sheet: layout,
    multiplier,
    /** The defence that was last given, and what is left of it. */
    fullDefence: points,
    defence: points,
    marked: points,
    death: points,
    treated: z.boolean(),
  })
  .superRefine(({ score, sheet, marked, death }, context) => {
    const printed = score === null ? sheet : layoutFor(score);
    const boxes = boxesOf(printed);
    if (marked > boxes) fault(context, FAULTS.overfull, { field: 'marked', found: marked, boxes });
    if (death > printed.deathBoxes)
      fault(context, FAULTS.overfull, { field: 'death', found: death, boxes: printed.deathBoxes });
    if (death > 0 && marked < boxes) fault(context, FAULTS.early, { boxes });
  });
export type Trait = z.output<typeof trait>;

export const traitSetup = z
  .object({
    score: score.optional(),
    sheet: layout.optional(),
    multiplier: multiplier.default(MULTIPLIER),
    defence: points.default(DEFENCE),
  })
  .meta({ short: 'score' })
  .transform(({ score = null, sheet, multiplier, defence }, context): Trait => {
    if ((score === null) === (sheet === undefined)) fault(context, FAULTS.scoreOrSheet);
    return {
      score,
      sheet: sheet ?? layoutFor(score ?? 1),
      multiplier,
      fullDefence: defence,
      defence,
      marked: 0,
      death: 0,
      treated: false,
    };
  });

export function setupOfTrait({
  score,
  sheet,
  multiplier,
  fullDefence,
}: Trait): z.input<typeof traitSetup> | number {
  const extras = {
    ...(multiplier !== MULTIPLIER && { multiplier }),
    ...(fullDefence !== DEFENCE && { defence: fullDefence }),
  };
  const retuned =
    score !== null && JSON.stringify(rollsOf(sheet)) !== JSON.stringify(rollsOf(layoutFor(score)));
  if (score === null || retuned) return { sheet, ...extras };
  return Object.keys(extras).length > 0 ? { score, ...extras } : score;
}

function rollsOf({ columns }: Layout): number[] {
  return columns.flatMap(({ shock, survival }) => [shock, survival]);
}

export function isStandIn({ score }: Trait): boolean {
  return score !== null;
}

/** The rightmost column with a mark, counted from 1; 0 when the trait is whole. */
export function columnNumber({ sheet, marked }: Trait): number {
  return columnAt(sheet, marked);
}

export function columnOf(trait: Trait): Column | undefined {
  return trait.marked === 0 ? undefined : trait.sheet.columns[columnNumber(trait) - 1];
}

export function modifierOf({ sheet, marked, death }: Trait): number {
  return 0 - sheet.modifiers.filter((box) => box <= marked).length - (death > 0 ? 1 : 0);
}

export function isComplete({ sheet, death }: Trait): boolean {
  return death === sheet.deathBoxes;
}
