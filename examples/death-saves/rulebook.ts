// Fifth-edition hit points and death saving throws. README.md has the commands, and what is left out.
import { amount, boxes, condition, defineRulebook, meter, whole, z } from 'scarbook';

const sheet = z.object({
  maxHp: whole(1, 999),
  damage: whole(0, 999).default(0),
  successes: whole(0, 2).default(0),
  failures: whole(0, 3).default(0),
  stable: z.boolean().default(false),
});
type Sheet = z.output<typeof sheet>;

const hp = (sheet: Sheet): number => Math.max(0, sheet.maxHp - sheet.damage);
const isDead = (sheet: Sheet): boolean => sheet.failures === 3;
const isDying = (sheet: Sheet): boolean => hp(sheet) === 0 && !sheet.stable && !isDead(sheet);

function regain(sheet: Sheet, points: number): void {
  const damage = Math.max(0, sheet.maxHp - hp(sheet) - points);
  Object.assign(sheet, { damage, successes: 0, failures: 0, stable: false });
}

function stabilise(sheet: Sheet): void {
  Object.assign(sheet, { successes: 0, failures: 0, stable: true });
}

export default defineRulebook({
  name: 'death-saves',
  credit:
    'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  sheet,
  settings: z.object({ dc: whole(2, 20).default(10) }),
  is: { dead: isDead, unconscious: (sheet) => hp(sheet) === 0 },
  status: {
    hp: meter(hp, 'maxHp'),
    successes: boxes('successes', 3),
    failures: boxes('failures', 3),
    dying: condition((sheet, { self }) => isDying(sheet) && !self.dead),
    stable: condition('stable'),
  },
  actions: {
    damage: {
      only: 'living',
      fields: { points: amount(), critical: z.boolean().optional() },
      example: 'Tam 2d6+3',
      rule(sheet, { say }, { points, critical }) {
        const before = hp(sheet);
        sheet.damage = Math.min(sheet.maxHp, sheet.damage + points);
        say?.('damaged', { points, hp: hp(sheet) });
        if (points === 0 || hp(sheet) > 0) return;
        sheet.stable = false;
        if (points - before >= sheet.maxHp) sheet.failures = 3;
        else if (before === 0) sheet.failures = Math.min(3, sheet.failures + (critical ? 2 : 1));
        say?.(isDead(sheet) ? 'dies' : 'down', { failures: sheet.failures, death: isDead(sheet) });
      },
    },
    'death-save': {
      only: 'living',
      refuse: (sheet) => !isDying(sheet) && 'notDying',
      rule(sheet, { dice, settings, say }) {
        const face = dice.roll(20, 'save');
        if (face === 20) regain(sheet, 1);
        else if (face < settings.dc) sheet.failures = Math.min(3, sheet.failures + (face === 1 ? 2 : 1));
        else if (sheet.successes < 2) sheet.successes += 1;
        else stabilise(sheet);
        say?.('saves', { success: face >= settings.dc });
        if (isDying(sheet)) say?.('tally', { successes: sheet.successes, failures: sheet.failures });
        else say?.(isDead(sheet) ? 'dies' : sheet.stable ? 'stabilised' : 'wakes', { death: isDead(sheet) });
      },
    },
    regain: {
      only: 'living',
      fields: { points: amount() },
      rule(sheet, { say }, { points }) {
        if (points > 0) regain(sheet, points);
        say?.('healed', { hp: hp(sheet) });
      },
    },
    stabilise: {
      only: 'living',
      refuse: (sheet) => !isDying(sheet) && 'notDying',
      rule(sheet, { say }) {
        stabilise(sheet);
        say?.('stabilised');
      },
    },
  },
  openMessages: {
    title: { en: 'Death saves', it: 'Tiri contro la morte' },
    'field.hp': { en: 'Hit points', it: 'Punti ferita' },
    'field.maxHp': { en: 'Hit point maximum', it: 'Punti ferita massimi' },
    'field.damage': { en: 'Damage taken', it: 'Danni subiti' },
    'field.points': { en: 'Points', it: 'Punti' },
    'field.critical': { en: 'Critical hit', it: 'Colpo critico' },
    'field.successes': { en: 'Successes', it: 'Successi' },
    'field.failures': { en: 'Failures', it: 'Fallimenti' },
    'field.dying': { en: 'Dying', it: 'Morente' },
    'field.stable': { en: 'Stable', it: 'Stabile' },
    'field.dc': { en: 'Lowest roll that succeeds', it: 'Tiro minimo per riuscire' },
    'step.damage': { en: 'Damage', it: 'Danni' },
    'step.death-save': { en: 'Death save', it: 'Tiro contro la morte' },
    'step.regain': { en: 'Regain hit points', it: 'Recupera punti ferita' },
    'step.stabilise': { en: 'Stabilise', it: 'Stabilizza' },
    'roll.points': { en: 'the points', it: 'i punti' },
    save: { en: 'the death save', it: 'il tiro contro la morte' },
    notDying: { en: '{name} is not dying.', it: '{name} non è morente.' },
    damaged: { en: '{points} damage, {hp} HP left', it: 'danni: {points}, restano {hp} PF' },
    healed: { en: 'back to {hp} HP', it: 'torna a {hp} PF' },
    down: { en: 'dying, failures {failures}', it: 'morente, fallimenti {failures}' },
    saves: {
      en: '{face} on the death save: {success, select, true {a success} other {a failure}}',
      it: '{face} contro la morte: {success, select, true {successo} other {fallimento}}',
    },
    tally: {
      en: 'successes {successes}, failures {failures}',
      it: 'successi {successes}, fallimenti {failures}',
    },
    wakes: { en: 'wakes with 1 HP', it: 'si risveglia con 1 PF' },
    stabilised: { en: 'is stable', it: 'è stabile' },
    dies: { en: 'dies', it: 'muore' },
  },
});
