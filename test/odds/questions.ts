import fc from 'fast-check';
import { ask, builtIn, newCampaign, Refusal, scriptOf } from '../../src/index.ts';
import { anyCampaign, anyStep, playInto } from '../support/campaigns.ts';

const one = fc.constantFrom('Ada', 'Bo', 'Cyr');
const condition = fc
  .tuple(
    one,
    fc.constantFrom(
      { field: 'dead', is: true },
      { field: 'wounds.PHY.marked', atLeast: 6 },
      { field: 'wounds.shock', is: true },
      { field: 'trauma.degree', atLeast: 2 },
      { field: 'trauma.today', atLeast: 7 },
      { field: 'retirement.trauma', atMost: 1 },
    ),
  )
  .map(([who, test]) => ({ who, ...test }));
const cue = fc.oneof(
  { weight: 5, arbitrary: anyStep },
  fc.tuple(anyStep, condition).map(([step, test]) => ({ ...step, if: [test] })),
);

const FIELDS = [
  'dead',
  'dcc.hp',
  'dcc.life',
  'retirement.status',
  'retirement.score',
  'retirement.trauma',
  'trauma.points',
  'trauma.today',
  'trauma.lasting',
  'trauma.nerve',
  'wounds.life',
  'wounds.shock',
  'wounds.PHY.marked',
  'wounds.MEN.marked',
];

/** A campaign part-way through, and a question about it with a few rounds. */
export const anyQuestion = fc
  .record({
    campaign: anyCampaign({ length: 25, bookkeeping: false }),
    steps: fc.array(cue, { maxLength: 3 }),
    round: fc.array(cue, { minLength: 1, maxLength: 3 }),
    until: fc.array(condition, { maxLength: 3 }),
    rounds: fc.integer({ min: 1, max: 3 }),
    asked: fc.subarray(['Ada', 'Bo', 'Cyr'], { minLength: 1 }),
  })
  .map(({ campaign, steps, round, until, rounds, asked }) => {
    const from = playInto(newCampaign(), campaign).state;
    const readable = ({ who, field }) =>
      field === 'dead' || from.characters.find(({ name }) => name === who).sheets[field.split('.')[0]];
    const question = {
      steps,
      repeat: { steps: round, until: until.filter(readable), rounds },
      ask: asked.flatMap((who) => FIELDS.map((field) => ({ who, field }))).filter(readable),
    };
    return { from, question };
  });

/** The exact answer, once every step that can never be taken has been dropped from the question. */
export function answerable(question, from) {
  for (;;) {
    try {
      return { question, odds: ask(scriptOf(question), builtIn, { from }) };
    } catch (error) {
      if (!(error instanceof Refusal) || !error.path.includes('steps')) throw error;
      const without = (steps) => steps.toSpliced(Number(error.path[error.path.indexOf('steps') + 1]), 1);
      const round = error.path[0] === 'repeat' ? without(question.repeat.steps) : question.repeat.steps;
      question = {
        ...question,
        steps: error.path[0] === 'steps' ? without(question.steps) : question.steps,
        repeat: { ...question.repeat, steps: round.length > 0 ? round : [{ do: 'campaign', title: 'Idle' }] },
      };
    }
  }
}
