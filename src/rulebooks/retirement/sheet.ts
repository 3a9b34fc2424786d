import { die, fault, text, whole, z } from 'scarbook/contract';

export const DICE_CHAIN = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30] as const;
export const STATUSES = ['active', 'retiring', 'retired', 'dead'] as const;
export const TIES = ['passes', 'fails'] as const;
export const MOST_LUCK = 24;
export const MOST_MODIFIER = 10;
export const MOST_TRAUMA = 1000;

/** The highest Luck for each modifier from −3 up. DCC's table stops at 3 and 18; we stretch its ends. */
const LUCK_BANDS = [3, 5, 8, 12, 15, 17, MOST_LUCK];

const luck = whole(0, MOST_LUCK);
const modifier = whole(-MOST_MODIFIER, MOST_MODIFIER);
const count = whole(0, Number.MAX_SAFE_INTEGER);
export const complications = z.array(text()).max(50);

/** What the Judge writes down on the day that someone retires. */
const record = z.object({ luck, luckModifier: modifier, trauma: count, die: die(DICE_CHAIN), complications });

export const NEEDS_RECORD = {
  en: 'Only someone who has retired has a retirement record. Have them retire, or return to play, instead.',
  it: 'Solo chi si è ritirato ha un registro del ritiro. Usa invece “Ritiro” o “Torna in gioco”.',
};

export const sheet = z
  .object({
    status: z.enum(STATUSES),
    luck,
    /** Null unless the Judge has given one. */
    luckModifier: modifier.nullable(),
    trauma: count,
    questionMark: z.boolean(),
    /** An empty scar is one that nobody described. */
    scars: z.array(z.string()),
    /** Found dead when the body was recovered. */
    fallen: z.boolean(),
    record: record.nullable(),
    die: die(DICE_CHAIN).nullable(),
    score: count,
    desperate: z.boolean(),
    /** The complication that made them Desperate. */
    trouble: text().nullable(),
    past: z.array(record),
  })
  .superRefine((each, context) => {
    if (hasRetired(each) !== (each.record !== null)) fault(context, NEEDS_RECORD);
  });
export type Sheet = z.output<typeof sheet>;

export const setup = z
  .object({ luck, luckModifier: modifier.optional(), trauma: whole(0, MOST_TRAUMA).default(0) })
  .transform((given) => newSheet(given.luck, given.luckModifier ?? null, given.trauma));

export function newSheet(luck: number, luckModifier: number | null, trauma: number): Sheet {
  const unretired = { record: null, die: null, score: 0, desperate: false, trouble: null, past: [] };
  return {
    status: 'active',
    luck,
    luckModifier,
    trauma,
    questionMark: false,
    scars: [],
    fallen: false,
    ...unretired,
  };
}

export const settings = z.object({
  tie: z.enum(TIES).default('passes'),
  checkDie: die().default(20),
  traumaPerSave: whole(0, 20).default(1),
  complicationFrom: whole(1, 31).default(3),
  scoreDecay: whole(0, 100).default(0),
});
export type Settings = z.output<typeof settings>;

export function luckModifierOf(sheet: Sheet): number {
  return sheet.luckModifier ?? LUCK_BANDS.findIndex((highest) => sheet.luck <= highest) - 3;
}

/** Retired, or dead in retirement. */
export function hasRetired({ status }: { status: (typeof STATUSES)[number] }): boolean {
  return status === 'retired' || status === 'dead';
}

export function isSettled(sheet: Sheet): boolean {
  return sheet.status === 'retired' && sheet.trauma === 0 && sheet.die === null;
}
