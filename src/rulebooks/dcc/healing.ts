import {
  type Action,
  amount,
  type Input,
  type Moment,
  type Play,
  signed,
  text,
  type z,
} from 'scarbook/contract';
import { bleedOut, isBleeding } from './damage.ts';
import {
  ABILITIES,
  type Ability,
  die,
  hpLeft,
  modifierOf,
  type Settings,
  type Sheet,
  standUp,
} from './sheet.ts';

/** The loss is recorded even where the score is not known. Stamina 0 kills. */
function loseForGood(sheet: Sheet, ability: Ability, { say }: Play<Settings>): void {
  const from = sheet[ability];
  sheet.lost = { ...sheet.lost, [ability]: sheet.lost[ability] + 1 };
  say?.('loses', { ability });
  if (from !== null) {
    sheet[ability] = Math.max(0, from - 1);
    say?.('scoreLeft', { score: sheet[ability] });
  }
  if (ability !== 'stamina') return;
  if (from === null) {
    say?.('staminaReminder');
  } else if (sheet.stamina === 0) {
    die(sheet);
    say?.('spent', { death: true });
  } else if (modifierOf(from - 1) < modifierOf(from)) {
    say?.('modifierFalls', { from: signed(modifierOf(from)), to: signed(modifierOf(from - 1)) });
  }
}

const fields = { points: amount(), scar: text().optional() };
type Healing = Input<typeof fields>;

function restore(sheet: Sheet, play: Play<Settings>, { points, scar }: Healing): void {
  const { settings, say, emit } = play;
  const from = hpLeft(sheet);
  const to = Math.min(sheet.hp, from + points);
  const saved = sheet.life === 'bleeding' && to > 0;
  if (to > 0) standUp(sheet, to);
  say?.('healed', { points });
  say?.('hp', { from, to });
  if (!saved) return;

  if (settings.staminaLoss) loseForGood(sheet, 'stamina', play);
  if (sheet.life === 'dead') return;
  sheet.pending = 'scar';
  emit?.('saved', scar === undefined ? {} : { scar });
}

/** A rule of its own, because links act between rules: one of them may have told of the save, and written the scar on another sheet. */
function gainScar(sheet: Sheet, { say }: Play<Settings>, { scar = '' }: Healing): void {
  if (sheet.pending !== 'scar') return;
  sheet.pending = null;
  sheet.scars = [...sheet.scars, scar];
  say?.('saved');
  say?.(scar ? 'scar' : 'someScar', { scar: { word: scar } });
}

export const heal: Action<Sheet, Settings, typeof fields> = {
  fields,
  common: true,
  example: 'Brenna 1d8 --scar "a split lip"',
  refuse: (_, { self }) => self.dead && 'isDead',
  offer: ({ damage }) => damage > 0,
  rule: [restore, gainScar],
};

/** Another rulebook saves them, and keeps the scar. Only healing or a recovered body can end the bleeding. */
export const saving: Moment<Sheet, Settings, { decidesDeath: z.ZodBoolean }> = {
  refuse: (sheet, context, { decidesDeath }) => !decidesDeath && isBleeding(sheet, context) && 'healInstead',
  rule(sheet) {
    sheet.pending = null;
  },
};

/** A recovered body is up with 1 HP, groggy, and loses a point of the ability that a d3 picks. */
export const recovery: Moment<Sheet, Settings> = {
  refuse(sheet, { self, settings }) {
    if (sheet.stamina === 0) return 'noStamina';
    return self.dead && sheet.level === 0 && !settings.recoverZero && 'levelZero';
  },
  rule(sheet, play) {
    if (sheet.life === 'up' && !play.self.dead) return;
    standUp(sheet, 1);
    sheet.groggy = true;
    play.say?.('recovered');
    const face = play.dice.roll(ABILITIES.length, 'roll.ability');
    play.say?.('abilityDie');
    loseForGood(sheet, ABILITIES[face - 1] as Ability, play);
  },
};

export function revive(sheet: Sheet, { say }: Play<Settings>): void {
  if (sheet.life === 'up') return;
  standUp(sheet, 1);
  say?.('hp', { from: 0, to: 1 });
  if (sheet.stamina !== 0) return;
  sheet.stamina = 1;
  say?.('score', { ability: 'stamina', from: 0, to: 1 });
}

/** An hour outlasts any clock, and any grogginess. */
export function passTime(sheet: Sheet, play: Play<Settings>): void {
  if (isBleeding(sheet, play)) bleedOut(sheet, play);
  else if (sheet.groggy && !play.self.dead) play.say?.('clearHeaded');
  sheet.groggy = false;
}

export const day: Moment<Sheet, Settings, { kind: z.ZodString }> = {
  kinds: { adventuring: {}, rest: {} },
  rule(sheet, play, { kind }) {
    // All of the day's hours may have passed before they fell.
    passTime(sheet, play);
    if (play.self.dead || sheet.life !== 'up' || sheet.damage === 0) return;
    const from = hpLeft(sheet);
    sheet.damage = Math.max(0, sheet.damage - (kind === 'rest' ? 2 : 1));
    play.say?.('mends');
    play.say?.('hp', { from, to: hpLeft(sheet) });
  },
};
