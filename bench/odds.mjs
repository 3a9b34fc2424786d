// The general solver against L, warm and as whole commands. Every run starts from the question's text.
import { readFileSync } from 'node:fs';
import { ask, builtIn, readScript, retirementOdds, retirementTable, scriptOf } from '../dist/index.js';
import { best, path, wholeCommand } from './commands.mjs';
import { DATA_QUESTIONS } from './data-rulebooks.mjs';
import { unit, table as yardstickTable } from './yardstick.mjs';

/** What a command that reads a file is allowed for loading the detector of encodings, in L. */
const DECODING = 3;

function file(name, limit, figure, known) {
  const at = path(`../examples/questions/${name}.yaml`);
  const text = readFileSync(at, 'utf8');
  const solve = () => ask(readScript(text), builtIn);
  return { name, limit, whole: 25 + DECODING, command: ['odds', at], solve, figure, known };
}
const chanceOfDeath = ({ answers }) => answers[0].values.find(({ value }) => value === 'dead').chance;

const QUESTIONS = [
  {
    name: 'table retirement',
    limit: 25,
    whole: 60,
    command: ['table', 'retirement'],
    solve: () => retirementTable({}, builtIn),
    figure: (rows) => rows.at(-1).dead.checks,
    known: yardstickTable().at(-1).dead.checks,
  },
  {
    name: 'odds retirement',
    limit: 0.15,
    whole: 25,
    command: 'odds retirement --luck 10 --trauma 10 --die d8 --tie fails'.split(' '),
    solve: () => retirementOdds({ luck: 10, trauma: 10, die: 'd8', tie: 'fails' }, builtIn),
    figure: ({ dead }) => dead.chance,
    known: 0.9920085756,
  },
  file('pace', 2.5, ({ rounds }) => rounds.mean, 19.832654625),
  file('gentle-pace', 2.5, ({ rounds }) => rounds.mean, 24.880408404),
  file('blows-to-fall', 0.75, chanceOfDeath, 0.497542852),
  file('one-blow', 0.1, ({ answers }) => answers[0].values.reduce((sum, { chance }) => sum + chance, 0), 1),
];

/** Everyone takes a blow in each of six rounds, and `asked` of them are asked about. */
function brawl(fighters, asked) {
  const names = Array.from({ length: fighters }, (_, index) => `Fighter ${index}`);
  const question = {
    characters: names.map((name) => ({ name, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } })),
    repeat: { steps: names.map((who) => ({ do: 'hit', who, trait: 'PHY', hp: '2d6' })), rounds: 6 },
    ask: names.slice(0, asked).map((who) => ({ who, field: 'wounds.life' })),
  };
  return best(() => ask(scriptOf(question), builtIn), { budget: 1000 });
}

export default async function odds() {
  const L = Math.min(unit(), unit(), unit());
  const rows = [{ name: 'L', measured: L, unit: 'ms' }];
  for (const { name, limit, solve, figure, known } of QUESTIONS) {
    const found = figure(solve());
    if (!(Math.abs(found - known) <= 1e-9)) throw new Error(`${name} gives ${found}, not ${known}`);
    rows.push({ name: `${name}, warm`, measured: best(solve) / L, limit, unit: 'L' });
  }
  for (const { name, limit, solve, found, known } of DATA_QUESTIONS) {
    const [figures, wanted] = [found(solve()), known()];
    if (!figures.every((figure, at) => Math.abs(figure - wanted[at]) <= 1e-9))
      throw new Error(`${name} gives ${figures}, not ${wanted}`);
    rows.push({ name: `${name}, warm`, measured: best(solve) / L, limit, unit: 'L' });
  }
  for (const { name, whole, command } of QUESTIONS) {
    const { milliseconds, megabytes } = wholeCommand(command);
    rows.push({ name: `${name}, whole command`, measured: milliseconds / L, limit: whole, unit: 'L' });
    rows.push({ name: `${name}, peak memory`, measured: megabytes, limit: 300, unit: 'MB' });
  }
  const one = brawl(1, 1);
  rows.push({
    name: 'one character asked about among six, against alone',
    measured: brawl(6, 1) / one,
    limit: 1.5,
    unit: '×',
  });
  rows.push({
    name: 'six characters asked about, against one',
    measured: brawl(6, 6) / one,
    limit: 8,
    unit: '×',
  });
  return rows;
}
