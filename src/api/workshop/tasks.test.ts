import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtIn } from '../../built-in.ts';
import { runForecast } from '../../lab/tasks.ts';
import { MOST_TRIED } from './requests.ts';
import { runWorkshop } from './tasks.ts';

const TEMPLATES = new URL('../../../templates/rulebooks/', import.meta.url);
const BOOK = `name: grit
sheet:
  grit: { type: number, max: 999, start: 100 }
steps:
  hit:
    do:
      - roll: loss = 1d20
      - ask: soak
        question: Soak it?
        default: false
      - set: grit -= if(soak, 1, loss)
  rest:
    do:
      - set: grit += 50
`;

const ask = (name, input, language = 'en') => runWorkshop({ name, input, language }, builtIn, runForecast);
const gritIn = ({ table }) => table.characters[0].stored.grit.grit;

function trying(text = BOOK) {
  const state = { trial: undefined, view: undefined, request: 0 };
  const send = (name, body) => Object.assign(state, ask(name, { text, trial: state.trial, ...body }));
  const ids = () => ({ request: `r${state.request}`, device: 'd' });
  return Object.assign(state, {
    take(step, dice) {
      state.request++;
      return send('steps', { submission: { ...ids(), steps: [step], dice } });
    },
    move: (move) => send('rolls', { roll: { ...ids(), move } }),
    under: (other) => ask('view', { text: other, trial: state.trial }),
  });
}
const HIT = { do: 'grit.hit', who: 'Mara' };

test.each(readdirSync(TEMPLATES))(
  'the template %s has odds for each step, and passes the checker',
  (file) => {
    const text = readFileSync(new URL(file, TEMPLATES), 'utf8');
    expect(ask('faults', { text })).toEqual([]);
    expect(ask('step-odds', { text }).filter(({ forecast }) => !forecast)).toEqual([]);
    expect(ask('check', { text })).toMatchObject({ findings: [], untried: [] });
  },
);

test('tried steps are played again under a changed text, with their dice and answers', () => {
  const trial = trying()
    .take(HIT, [17])
    .move({ do: 'answer', answers: [false] });
  trial.take(HIT).move({ do: 'answer', answers: [true] });
  expect(gritIn(trial.view)).toBe(82);
  expect(gritIn(trial.under(BOOK.replace('1, loss', '5, 2 * loss')))).toBe(61);
  // A die or a choice that is new asks the table nothing.
  const changed = trial.under(
    BOOK.replace('1d20', '1d2')
      .replace('Soak it?\n', 'How?\n        options: [a, b]\n')
      .replace('false', `"'b'"`)
      .replace('if(soak', "if(soak = 'a'"),
  );
  expect(changed.table.pending).toEqual([]);
  expect([96, 97, 98]).toContain(gritIn(changed));
});

test('a step that the text has lost is left out with its undo, and comes back with it', () => {
  const trial = trying().take({ do: 'grit.rest', who: 'Mara' });
  trial
    .take(HIT, [7])
    .move({ do: 'answer', answers: [false] })
    .take({ do: 'undo' });
  const without = trial.under(BOOK.replace('hit:', 'strike:'));
  expect([without.skipped, gritIn(without)]).toEqual([1, 150]);
  expect(trial.under(BOOK).table.redo.title).toContain('Hit');
});

test('a trial is bounded, and its character cannot be undone', () => {
  expect(() => trying().take({ do: 'undo' })).toThrow(/nothing/i);
  const trial = trying().take({ do: 'grit.rest', who: 'Mara' });
  trial.trial = { log: Array(MOST_TRIED).fill(trial.trial.log[0]) };
  expect(() => trial.take(HIT)).toThrow('Start again');
});

test('faults come at their lines, in the reader’s language', () => {
  const taken = `# mine\n${BOOK.replace('name: grit', 'name: wounds')}`;
  expect(ask('faults', { text: taken })).toMatchObject([{ line: 2 }]);
  const [english, italian] = ['en', 'it'].map((language) =>
    ask('faults', { text: BOOK.replace('grit +=', 'grot +=') }, language),
  );
  expect(english).toMatchObject([{ line: 14, message: expect.stringContaining('grit') }]);
  expect(italian[0].message).not.toBe(english[0].message);
  for (const text of ['', 'a: [', '- 1', 'x'.repeat(100_001)])
    expect(ask('faults', { text })).not.toEqual([]);
});

test('fields with no start are made up', () => {
  const text = 'name: a\nsheet:\n  most: { type: number, min: 20, max: 30 }\n  size: die\n  claws: dice\n';
  expect(ask('view', { text }).table.characters[0].stored.a).toMatchObject({ most: 20, size: 6 });
});

test('a step that is refused has the rulebook’s own words in place of its odds', () => {
  const text = `${BOOK}    refuse: [{ if: grit > 50, say: '{name} is not tired.' }]\n`;
  expect(ask('step-odds', { text })[1].refused).toBe('Mara is not tired.');
});
