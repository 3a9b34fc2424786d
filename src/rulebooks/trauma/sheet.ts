import { fault, name, whole, z } from 'scarbook/contract';

export const LAST_DEGREE = 6;
/** This many new points in one day leave lasting trauma. */
export const LASTING_FROM = 5;
export const MOST_POINTS = 1_000_000;
export const NERVES = ['steady', 'stunned', 'fleeing', 'cornered'] as const;

const will = whole(-100, 100);
const points = whole(0, MOST_POINTS);
export const modifierAmount = whole(-100, 100);
export const modifierDays = whole(1, 36_500);

export const sheet = z.object({
  will,
  /** Named changes to the factor. One with no days lasts for good. */
  modifiers: z
    .array(z.object({ name: name(), amount: modifierAmount, days: modifierDays.nullable().default(null) }))
    .meta({ quiet: true }),
  points,
  lasting: points,
  terror: points,
  /** Gained in a battle, and waiting for its end. */
  held: whole(0, Number.MAX_SAFE_INTEGER),
  today: points.meta({ quiet: true }),
  /** Was in a battle today. */
  fought: z.boolean().meta({ quiet: true }),
  /** The degree in effect, which in a battle can trail what the pools add up to. */
  degree: whole(0, LAST_DEGREE),
  nerve: z.enum(NERVES),
  /** Added to any terror that they feel. Absent in place of 0. */
  terrorModifier: modifierAmount.optional(),
  /** Their friends have had the trauma of this death. */
  mourned: z.boolean().optional().meta({ quiet: true }),
});
export type Sheet = z.output<typeof sheet>;

export const OVER_MAXIMUM = {
  en: '“{field}” is {found}, but will {will} allows at most {most}.',
  it: '“{field}” è {found}, ma con volontà {will} il massimo è {most}.',
};

export const setup = z
  .object({
    will,
    points: points.default(0),
    lasting: points.default(0),
    terrorModifier: modifierAmount.optional().meta({ givesWay: true }),
  })
  .transform((given, context) => {
    const { will, points, lasting, terrorModifier } = given;
    const fresh = { ...newSheet(will), points, lasting, ...(terrorModifier ? { terrorModifier } : {}) };
    const most = maximumOf(fresh);
    for (const pool of ['points', 'lasting'] as const) {
      if (given[pool] > most) fault(context, OVER_MAXIMUM, { found: given[pool], will, most }, [pool]);
    }
    return { ...fresh, degree: totalDegree(fresh) };
  });

export function newSheet(will: number): Sheet {
  return {
    will,
    modifiers: [],
    points: 0,
    lasting: 0,
    terror: 0,
    held: 0,
    today: 0,
    fought: false,
    degree: 0,
    nerve: 'steady',
  };
}

export function factorOf({ will, modifiers }: Sheet): number {
  let factor = 5 + will;
  for (const { amount } of modifiers) factor += amount;
  return Math.max(2, factor);
}

export function maximumOf(sheet: Sheet): number {
  return LAST_DEGREE * factorOf(sheet);
}

/** The degrees that one pool gives. Each pool is divided by itself, and its remainder counts for nothing. */
export function degreesFrom(pool: number, sheet: Sheet): number {
  return Math.floor(pool / factorOf(sheet));
}

export function totalDegree(sheet: Sheet): number {
  const total =
    degreesFrom(sheet.points, sheet) + degreesFrom(sheet.lasting, sheet) + degreesFrom(sheet.terror, sheet);
  return Math.min(LAST_DEGREE, total);
}
