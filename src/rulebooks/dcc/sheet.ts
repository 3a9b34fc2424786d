import { fault, hasDice, least, rollable, whole, z } from 'scarbook/contract';

export const LIVES = ['up', 'bleeding', 'dead'] as const;
/** In the order of the d3 that picks one. */
export const ABILITIES = ['strength', 'agility', 'stamina'] as const;
export type Ability = (typeof ABILITIES)[number];
export const MOST_HP = 10_000;
export const MOST_LEVEL = 30;
export const MOST_SCORE = 30;

/** The highest score for each modifier from −3 up. DCC's table stops at 3 and 18; we stretch its ends. */
const BANDS = [3, 5, 8, 12, 15, 17, MOST_SCORE];

const level = whole(0, MOST_LEVEL);
const damage = whole(0, MOST_HP);
const initiative = whole(-MOST_SCORE, MOST_SCORE);
const score = whole(0, MOST_SCORE);
const losses = whole(0, Number.MAX_SAFE_INTEGER).meta({ fixed: true });

export const sheet = z.object({
  life: z.enum(LIVES),
  /** The maximum. */
  hp: whole(1, MOST_HP),
  damage,
  level,
  /** While bleeding, the rounds after this one in which healing can still come. */
  clock: level.nullable().meta({ fixed: true }),
  groggy: z.boolean(),
  initiative,
  strength: score.nullable(),
  agility: score.nullable(),
  stamina: score.nullable(),
  /** Points lost for good. A score that is known has had them taken off. */
  lost: z.object({ strength: losses, agility: losses, stamina: losses }),
  /** An empty scar is one that nobody described. */
  scars: z.array(z.string()),
  /** What `hp` was rolled on, and is rolled on again for a copy. */
  hitDice: rollable().nullable(),
  /** Within one step: the hit dice are yet to be rolled, or a save's scar is yet to be written on some sheet. */
  pending: z.enum(['roll', 'scar']).nullable().meta({ quiet: true }),
});
export type Sheet = z.output<typeof sheet>;

export function unhurt(): Pick<Sheet, 'life' | 'damage' | 'clock' | 'groggy' | 'lost' | 'scars'> {
  const lost = { strength: 0, agility: 0, stamina: 0 };
  return { life: 'up', damage: 0, clock: null, groggy: false, lost, scars: [] };
}

export const HP_RANGE = {
  en: 'Hit points are a number from 1 to {most}, or hit dice such as 2d8+2.',
  it: 'I punti ferita sono un numero da 1 a {most}, o dei dadi vita come 2d8+2.',
};

export const setup = z
  .object({
    hp: rollable(),
    level: level.default(0),
    damage: damage.default(0),
    initiative: initiative.default(0),
    strength: score.optional(),
    agility: score.optional(),
    stamina: score.optional(),
  })
  .transform(({ hp, strength = null, agility = null, stamina = null, ...given }, context): Sheet => {
    const [rolled, lowest] = [hasDice(hp), least(hp)];
    if (lowest > MOST_HP || (lowest < 1 && !rolled)) fault(context, HP_RANGE, { most: MOST_HP }, ['hp']);
    return {
      ...unhurt(),
      ...given,
      hp: Math.max(1, lowest),
      strength,
      agility,
      stamina,
      hitDice: rolled ? hp : null,
      pending: rolled ? 'roll' : null,
    };
  });

export function setupOf(sheet: Sheet): z.input<typeof setup> {
  const unusual = [
    ...(['level', 'damage', 'initiative'] as const).filter((field) => sheet[field] !== 0),
    ...ABILITIES.filter((ability) => sheet[ability] !== null),
  ];
  return { hp: sheet.hp, ...Object.fromEntries(unusual.map((field) => [field, sheet[field]])) };
}

export const settings = z.object({
  staminaLoss: z.boolean().default(true),
  recoverZero: z.boolean().default(true),
});
export type Settings = z.output<typeof settings>;

export function modifierOf(score: number): number {
  return BANDS.findIndex((highest) => score <= highest) - 3;
}

export function hpLeft({ hp, damage }: Sheet): number {
  return hp - damage;
}

/** At 0 hit points, level 0 dies. Anyone else starts bleeding, with a clock at their level. */
export function fall(sheet: Sheet): void {
  if (sheet.level === 0) {
    die(sheet);
    return;
  }
  sheet.life = 'bleeding';
  sheet.damage = sheet.hp;
  sheet.clock = sheet.level;
}

export function die(sheet: Sheet): void {
  sheet.life = 'dead';
  sheet.damage = sheet.hp;
  sheet.clock = null;
}

export function standUp(sheet: Sheet, left: number): void {
  sheet.life = 'up';
  sheet.damage = sheet.hp - left;
  sheet.clock = null;
}
