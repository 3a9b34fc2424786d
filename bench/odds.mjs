// The general solver against L, warm and as whole commands. Every run starts from the question's text.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ask, builtIn, readScript, retirementOdds, retirementTable, scriptOf } from '../dist/index.js';
import { DATA_QUESTIONS } from './data-rulebooks.mjs';
import { unit, table as yardstickTable } from './yardstick.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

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

/** The best time in milliseconds, as L is: over ten runs, and as many more as fit in `budget` milliseconds. */
function best(work, budget = 3000) {
  let least = Infinity;
  for (let run = 0, end = performance.now() + budget; run < 10 || performance.now() < end; run++) {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

function wholeCommand(args) {
  let megabytes = 0;
  const milliseconds = best(() => {
    const node = ['--import', REPORT_MEMORY, path('../dist/cli/main.js'), ...args];
    const { status, stderr } = spawnSync(process.execPath, node, { encoding: 'utf8' });
    if (status !== 0) throw new Error(`scarbook ${args.join(' ')} failed: ${stderr}`);
    megabytes = Math.max(megabytes, Number(stderr) / 1024);
  }, 0);
  return { milliseconds, megabytes };
}

/** Everyone takes a blow in each of six rounds, and `asked` of them are asked about. */
function brawl(fighters, asked) {
  const names = Array.from({ length: fighters }, (_, index) => `Fighter ${index}`);
  const question = {
    characters: names.map((name) => ({ name, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } })),
    repeat: { steps: names.map((who) => ({ do: 'hit', who, trait: 'PHY', hp: '2d6' })), rounds: 6 },
    ask: names.slice(0, asked).map((who) => ({ who, field: 'wounds.life' })),
  };
  return best(() => ask(scriptOf(question), builtIn), 1000);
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
