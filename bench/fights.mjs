// Fights: the simulator against F, the solver against L, and how soon a question that is too large is refused.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ask, builtIn, scriptOf } from '../dist/index.js';
import { best, path, wholeCommand } from './commands.mjs';
import { unit as fightsASecond } from './fight-yardstick.mjs';
import { scratchFolder } from './support.mjs';
import { unit } from './yardstick.mjs';

const RUNS = 1_000_000;
const BANDITS = parse(readFileSync(path('../examples/questions/fight.yaml'), 'utf8'));

function fight(heroes, bandits, target = 'first') {
  return {
    characters: BANDITS.characters.map((each) => ({ ...each, count: each.npc ? bandits : heroes })),
    fight: BANDITS.fight.map((entry) => ({ ...entry, target })),
    ask: [{ field: 'winner' }, { any: 'party', field: 'dead' }],
  };
}

/** The same ten with no `fight`: a step for each pair, in which every blow hits the first who stands. */
function writtenOut() {
  const [heroes, bandits] = BANDITS.characters.map(({ name, count }) =>
    Array.from({ length: count }, (_, nth) => (nth === 0 ? name : `${name} ${nth + 1}`)),
  );
  const stands = (who, is) => ({ who, field: 'standing', is });
  const blows = (attackers, targets, hp) =>
    attackers.flatMap((attacker) =>
      targets.map((who, nth) => ({
        do: 'hit',
        who,
        trait: 'PHY',
        hp,
        if: [
          stands(attacker, true),
          stands(who, true),
          ...targets.slice(0, nth).map((each) => stands(each, false)),
        ],
      })),
    );
  return {
    characters: BANDITS.characters,
    repeat: {
      steps: [...blows(heroes, bandits, '2d6'), ...blows(bandits, heroes, '1d8')],
      until: [heroes, bandits].map((side) => stands(side.at(-1), false)),
    },
    ask: [{ who: heroes[0], field: 'dead' }],
  };
}

const TRAITS = ['PHY', 'MEN', 'SPI', 'AST'];
const TOO_LARGE = {
  '4 against 6': fight(4, 6),
  '4 against 6 with random targets': fight(4, 6, 'random'),
  '4 against 6 as 48 steps': writtenOut(),
  'one sheet, hit on four traits': {
    characters: [{ name: 'Mara', wounds: Object.fromEntries(TRAITS.map((trait) => [trait, 20])) }],
    repeat: {
      steps: TRAITS.map((trait) => ({ do: 'hit', who: 'Mara', trait, hp: '1d6' })),
      until: [{ who: 'Mara', field: 'dead', is: true }],
    },
    ask: [{ who: 'Mara', field: 'dead' }],
  },
};

const partyWins = ({ answers }) => answers[0].values.find(({ value }) => value === 'party').chance;

function requireNear(name, found, known, within) {
  if (!(Math.abs(found - known) <= within)) throw new Error(`${name} gives ${found}, not ${known}`);
}

export default async function fights() {
  const [L, F] = [Math.min(unit(), unit(), unit()), fightsASecond()];
  const rows = [
    { name: 'L', measured: L, unit: 'ms' },
    { name: 'F', measured: F, unit: 'fights/s' },
  ];
  const folder = scratchFolder();
  const command = (question, options, how) => {
    writeFileSync(join(folder, 'question.json'), JSON.stringify(question));
    return wholeCommand(['odds', join(folder, 'question.json'), ...options], { runs: 3, ...how });
  };
  for (const [target, least] of Object.entries({ first: 0.25, random: 0.2 })) {
    const name = `4 against 6, ${target} targets, a million runs, whole command`;
    const options = ['--simulate', String(RUNS), '--seed', '1', '--json'];
    const { milliseconds, printed } = command(fight(4, 6, target), options);
    if (target === 'first') requireNear(name, partyWins(JSON.parse(printed)), 0.9630351919, 0.001);
    rows.push({ name, measured: RUNS / (milliseconds / 1000) / F, least, unit: 'F' });
  }
  const { megabytes } = command(fight(2, 2), [], { runs: 1 });
  rows.push({ name: '2 against 2, exact, peak memory', measured: megabytes, limit: 500, unit: 'MB' });
  for (const [name, question] of Object.entries(TOO_LARGE)) {
    const { milliseconds, megabytes, printed } = command(question, [], { code: 2 });
    if (!printed.includes('too large')) throw new Error(`${name} is refused for another reason: ${printed}`);
    rows.push({
      name: `refusing ${name}, whole command`,
      measured: milliseconds / L,
      limit: 250,
      unit: 'L',
    });
    rows.push({ name: `refusing ${name}, peak memory`, measured: megabytes, limit: 600, unit: 'MB' });
  }
  for (const [count, limit, known] of [
    [1, 40, 0.9840251639],
    [2, 150, 0.998295108],
  ]) {
    const name = `${count} against ${count}, exact, warm`;
    const solve = () => ask(scriptOf(fight(count, count)), builtIn);
    requireNear(name, partyWins(solve()), known, 1e-9);
    rows.push({ name, measured: best(solve, { runs: 3 }) / L, limit, unit: 'L' });
  }
  return rows;
}
