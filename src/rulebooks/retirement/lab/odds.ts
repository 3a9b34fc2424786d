import {
  die,
  type Given,
  type Lab,
  type LabOdds,
  type ReportContent,
  type ReportDefinition,
  whole,
  z,
} from 'scarbook/contract';
import { DICE_CHAIN, MOST_LUCK, MOST_TRAUMA, TIES } from '../sheet.ts';

/** A way that retirement ends, and the mean number of checks that it takes. That is null if it never happens. */
export interface RetirementEnd {
  readonly chance: number;
  readonly checks: number | null;
}

/** The two ends for someone who never returns to play. */
export interface RetirementEnds {
  readonly uneventful: RetirementEnd;
  readonly dead: RetirementEnd & { readonly desperateChecks: number | null };
}

export interface RetirementOdds extends RetirementEnds {
  /** Reaching Trauma 0 alive, which lets them come back. */
  readonly recovers: RetirementEnd;
}

type Ending = LabOdds['endings'][number];

/** The article gives every number, so no stand-in can come into these odds. */
export const ENDS_ONLY = { percentiles: false, findStandIns: false };
export const RETIREE = 'Retiree';

/** The `repeat` and `ask` that follow a retired character until they are dead, or until `goal` holds. */
export function until(goal: 'settled' | 'mayReturn', who: string, name: string): Record<string, unknown> {
  const holds = (field: string): unknown => ({ who, field, is: true });
  return {
    repeat: {
      steps: [{ do: 'between-sessions' }],
      until: [holds(`${name}.${goal}`), holds('dead')],
      ...(goal === 'settled' && { count: [holds(`${name}.desperate`)] }),
    },
    ask: [{ who, field: 'dead' }],
  };
}

/** The goal's ending, then death. */
export function endingsOf({ endings }: LabOdds): [Ending, Ending] {
  return endings as [Ending, Ending];
}

export function endsOf(odds: LabOdds): RetirementEnds {
  const [settled, dead] = endingsOf(odds);
  return {
    uneventful: { chance: settled.chance, checks: settled.rounds },
    dead: { chance: dead.chance, checks: dead.rounds, desperateChecks: dead.counts[0] ?? null },
  };
}

/** What becomes of `who`, who is retired already or once `first` has been played. */
export function futureOf(lab: Lab, who: string, first = {}): RetirementOdds {
  const ask = (goal: 'settled' | 'mayReturn'): LabOdds =>
    lab.ask({ ...first, ...until(goal, who, lab.name) }, ENDS_ONLY)[0];
  const [recovers] = endingsOf(ask('mayReturn'));
  return { recovers: { chance: recovers.chance, checks: recovers.rounds }, ...endsOf(ask('settled')) };
}

const fields = {
  luck: whole(0, MOST_LUCK),
  trauma: whole(0, MOST_TRAUMA),
  die: die(DICE_CHAIN),
  tie: z.enum(TIES).optional(),
};

function word(lab: Lab, { luck, trauma, die }: Given<typeof fields>, odds: RetirementOdds): ReportContent {
  const { recovers, uneventful, dead } = odds;
  const row = (id: string, { chance, checks }: RetirementEnd, rest: number, desperate?: number | null) => [
    lab.value(lab.say(`odds.${id}`)),
    { ...lab.chance(chance, { rest }), tone: id === 'dead' ? ('harm' as const) : ('good' as const) },
    lab.mean(checks),
    lab.mean(desperate),
  ];
  const recovery = { chance: lab.chance(recovers.chance).text, checks: lab.mean(recovers.checks).text };
  const tie = String(lab.settings.tie);
  return {
    title: lab.say('odds.title', { luck, trauma, die: `d${die}` }),
    lead: [lab.say('odds.recovers', { ...recovery, ever: Boolean(recovers.checks) })],
    figures: [
      {
        title: lab.say('odds.ends'),
        columns: ['outcome', 'chance', 'checks', 'desperate'].map((id) => lab.say(`odds.${id}`)),
        rows: [
          row('recovery', recovers, 0),
          row('uneventful', uneventful, dead.chance),
          row('dead', dead, uneventful.chance, dead.desperateChecks),
        ],
        chart: { kind: 'bars', series: [1], unit: 'chance' },
      },
    ],
    notes: [lab.say('odds.tie', { tie }) + (tie === 'passes' ? ` ${lab.say('odds.otherTie')}` : '')],
  };
}

export const odds: ReportDefinition<typeof fields, RetirementOdds> = {
  fields,
  solve: (lab, { luck, trauma, die }) =>
    futureOf(lab, RETIREE, {
      characters: [{ name: RETIREE, [lab.name]: { luck, trauma } }],
      steps: [{ do: `${lab.name}.retire`, who: RETIREE, die }],
    }),
  word,
};
