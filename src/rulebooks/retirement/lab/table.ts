import { type Given, type Lab, type ReportContent, type ReportDefinition, z } from 'scarbook/contract';
import { DICE_CHAIN, TIES } from '../sheet.ts';
import { ENDS_ONLY, endsOf, RETIREE, type RetirementEnds, until } from './odds.ts';
import { PUBLISHED, type PublishedRow } from './published.ts';

export interface TableRow extends RetirementEnds {
  readonly die: string;
}

const fields = {
  /** The published table needs `fails`, which is the default here although it is not in play. */
  tie: z.enum(TIES.toReversed()).default('fails'),
  population: z.enum(['published', 'career']).default('published'),
};
export type TableAssumptions = Given<typeof fields>;

/** How likely each Trauma score is at the moment of retiring. */
function traumaWeights(population: TableAssumptions['population']): { value: number; weight: number }[] {
  const scores = Array.from({ length: 20 }, (_, index) => index + 1);
  // The article does not give its population. This one was found by fitting its 52 figures.
  if (population === 'published') return scores.slice(0, 19).map((value) => ({ value, weight: 20 - value }));
  // With a check after every save, retiring at a score means having passed the check at each lower one.
  const passed = (value: number): number =>
    scores.slice(0, value - 1).reduce((chance, lower) => chance * (1 - lower / 20), 1);
  return scores.map((value) => ({ value, weight: (passed(value) * value) / 20 }));
}

function question({ name }: Lab, { tie, population }: TableAssumptions): Record<string, unknown> {
  return {
    settings: { [name]: { tie } },
    characters: [{ name: RETIREE, [name]: { luck: 10 } }],
    start: [
      { who: RETIREE, field: `${name}.luck`, dice: '3d6' },
      { who: RETIREE, field: `${name}.trauma`, values: traumaWeights(population) },
    ],
    steps: [{ do: `${name}.retire`, who: RETIREE, die: 'd3' }],
    ...until('settled', RETIREE, name),
    vary: [{ step: 1, field: 'die', values: DICE_CHAIN.map((sides) => `d${sides}`) }],
  };
}

function word(lab: Lab, given: TableAssumptions, { rows }: { rows: TableRow[] }): ReportContent {
  const head = (id: string): string => lab.say(`table.${id}`);
  const pair = (id: string): string[] => [head(id), lab.say('table.published', { column: head(id) })];
  const changed = [given.tie !== 'fails', given.population !== 'published'];
  const lead = changed.includes(true) ? 'table.differs' : 'table.same';
  return {
    title: lab.say('table.title'),
    lead: [lab.say(lead, { ...given, both: !changed.includes(false) })],
    figures: [
      {
        title: lab.say('table.figure'),
        columns: [
          head('die'),
          ...pair('uneventful'),
          head('dead'),
          ...['uneventfulChecks', 'deadChecks', 'desperateChecks'].flatMap(pair),
        ],
        rows: rows.map(({ die, uneventful, dead }) => {
          const published = PUBLISHED[die] as PublishedRow;
          const share = Math.round(published.uneventfulPercent * 100) / 10_000;
          return [
            lab.value(die),
            ...[uneventful.chance, share, dead.chance].map((chance) => lab.chance(chance, { digits: 2 })),
            ...[uneventful.checks, published.uneventfulChecks].map(lab.mean),
            ...[dead.checks, published.deadChecks].map(lab.mean),
            ...[dead.desperateChecks, published.desperateChecks].map(lab.mean),
          ];
        }),
        quoted: [2, 5, 7, 9],
        chart: { kind: 'dots', series: [1, 2], unit: 'chance', tones: ['good', 'faint'] },
      },
    ],
    notes: [lab.say('table.assumed', given), lab.say('table.credit')],
  };
}

/** The article's table, beside our exact figures. */
export const table: ReportDefinition<typeof fields, { rows: TableRow[] }> = {
  fields,
  solve: (lab, given) => ({
    rows: lab
      .ask(question(lab, given), ENDS_ONLY)
      .map((odds, index) => ({ die: `d${DICE_CHAIN[index]}`, ...endsOf(odds) })),
  }),
  word,
  question,
};
