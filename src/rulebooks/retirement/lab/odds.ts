import { Campaign } from '../../../campaign/campaign.ts';
import type { Data } from '../../../engine/data.ts';
import type { Rules } from '../../../engine/rules.ts';
import { ask, compare } from '../../../odds/index.ts';
import type { Ending, Odds } from '../../../odds/odds.ts';
import { scriptOf } from '../../../script/script.ts';
import { DICE_CHAIN } from '../sheet.ts';

export const TIES = ['passes', 'fails'] as const;
export const POPULATIONS = ['published', 'career'] as const;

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

export interface TableRow extends RetirementEnds {
  readonly die: string;
}

export interface TableAssumptions {
  /** The published table needs `fails`, which is the default here although it is not in play. */
  readonly tie?: (typeof TIES)[number];
  readonly population?: (typeof POPULATIONS)[number];
}

/** The article gives every number, so no stand-in can come into these odds. */
export const ENDS_ONLY = { percentiles: false, findStandIns: false };

const RETIREE = 'Retiree';
const holds = (who: string, field: string, is: unknown): Data => ({ who, field: `retirement.${field}`, is });

/** The `repeat` and `ask` that follow a retired character until they are dead, or until `goal` holds. */
export function retirementUntil(who: string, goal: 'settled' | 'mayReturn'): Data {
  return {
    repeat: {
      steps: [{ do: 'between-sessions' }],
      until: [holds(who, goal, true), { who, field: 'dead', is: true }],
      ...(goal === 'settled' && { count: [holds(who, 'desperate', true)] }),
    },
    ask: [{ who, field: 'dead' }],
  };
}

function endsOf({ endings }: Odds): RetirementEnds {
  const [settled, dead] = endings as [Ending, Ending];
  return {
    uneventful: { chance: settled.chance, checks: settled.rounds },
    dead: { chance: dead.chance, checks: dead.rounds, desperateChecks: dead.counts[0] ?? null },
  };
}

/** What becomes of one character who retires. `settings` are the retirement rulebook's, such as `tie`. */
export function retirementOdds(
  {
    luck,
    trauma,
    die,
    ...settings
  }: {
    readonly luck: number | string;
    readonly trauma: number | string;
    readonly die: number | string;
  } & Data,
  rules: Rules,
): RetirementOdds {
  const campaign = new Campaign(rules);
  if (Object.keys(settings).length > 0) campaign.submit({ do: 'settings', retirement: settings });
  campaign.submit([
    { do: 'add', name: RETIREE, retirement: { luck, trauma } },
    { do: 'retire', who: RETIREE, die },
  ]);
  const until = (goal: 'settled' | 'mayReturn'): Odds =>
    ask(scriptOf(retirementUntil(RETIREE, goal)), rules, { from: campaign.state, ...ENDS_ONLY });
  const [recovers] = until('mayReturn').endings as [Ending];
  return { recovers: { chance: recovers.chance, checks: recovers.rounds }, ...endsOf(until('settled')) };
}

/** How likely each Trauma score is at the moment of retiring. */
function traumaWeights(population: (typeof POPULATIONS)[number]): { value: number; weight: number }[] {
  const scores = Array.from({ length: 20 }, (_, index) => index + 1);
  // The article does not give its population. This one was found by fitting its 52 figures.
  if (population === 'published') return scores.slice(0, 19).map((value) => ({ value, weight: 20 - value }));
  // With a check after every save, retiring at a score means having passed the check at each lower one.
  const passed = (value: number): number =>
    scores.slice(0, value - 1).reduce((chance, lower) => chance * (1 - lower / 20), 1);
  return scores.map((value) => ({ value, weight: (passed(value) * value) / 20 }));
}

/** The article's table as an ordinary question. */
export function tableQuestion({ tie = 'fails', population = 'published' }: TableAssumptions = {}): Data {
  return {
    settings: { retirement: { tie } },
    characters: [{ name: RETIREE, retirement: { luck: 10 } }],
    start: [
      { who: RETIREE, field: 'retirement.luck', dice: '3d6' },
      { who: RETIREE, field: 'retirement.trauma', values: traumaWeights(population) },
    ],
    steps: [{ do: 'retire', who: RETIREE, die: 'd3' }],
    ...retirementUntil(RETIREE, 'settled'),
    vary: [{ step: 1, field: 'die', values: DICE_CHAIN.map((sides) => `d${sides}`) }],
  };
}

export function retirementTable(assumptions: TableAssumptions, rules: Rules): TableRow[] {
  const { variants } = compare(scriptOf(tableQuestion(assumptions)), rules, ENDS_ONLY);
  return variants.map((variant) => ({ die: String(variant.values[0]), ...endsOf(variant) }));
}
