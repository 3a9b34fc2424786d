import type { Data } from '../../../engine/data.ts';
import { HEADS, RETIREMENT, TABLE } from '../../../lab/report/messages.ts';
import { settingsNote } from '../../../lab/report/settings.ts';
import type { Cell, OddsReport } from '../../../lab/show/report.ts';
import { named, type Wording } from '../../../lab/wording.ts';
import type { Message } from '../../../language/message.ts';
import type { RetirementEnd, RetirementOdds, TableAssumptions, TableRow } from './odds.ts';
import { PUBLISHED, type PublishedRow } from './published.ts';

export interface Retiree {
  readonly luck: number;
  readonly trauma: number;
  readonly die: number;
}

/** `settings` are those that differ from the defaults. */
export function retirementReport(
  { luck, trauma, die }: Retiree,
  settings: Data,
  { recovers, uneventful, dead }: RetirementOdds,
  words: Wording,
): OddsReport {
  const { tie = 'passes' } = settings;
  const row = (
    name: Message,
    { chance, checks }: RetirementEnd,
    rest: number,
    desperate?: number | null,
  ): Cell[] => [
    named(words.say(name)),
    words.chance(chance, { rest }),
    words.mean(checks),
    words.mean(desperate),
  ];
  const recovery = row(RETIREMENT.recovery, recovers, 0);
  const [, chance, checks] = recovery.map(({ text }) => text) as [string, string, string];
  return {
    language: words.language,
    title: words.say(RETIREMENT.title, { luck, trauma, die: `d${die}` }),
    lead: [words.say(RETIREMENT.recovers, { chance, checks, ever: Boolean(recovers.checks) })],
    figures: [
      {
        title: words.say(RETIREMENT.ends),
        columns: [RETIREMENT.outcome, HEADS.chance, RETIREMENT.checks, RETIREMENT.desperate].map((head) =>
          words.say(head),
        ),
        rows: [
          recovery,
          row(RETIREMENT.uneventful, uneventful, dead.chance),
          row(RETIREMENT.dead, dead, uneventful.chance, dead.desperateChecks),
        ],
        chart: { kind: 'bars', series: [1], unit: 'chance' },
      },
    ],
    notes: [
      [
        words.say(RETIREMENT.tie, { tie: String(tie) }),
        ...(tie === 'passes' ? [words.say(RETIREMENT.otherTie)] : []),
      ].join(' '),
      settingsNote({ retirement: settings }, words),
    ],
  };
}

export function tableReport(
  { tie, population }: Required<TableAssumptions>,
  rows: readonly TableRow[],
  words: Wording,
): OddsReport {
  const chance = (value: number): Cell => words.chance(value, { digits: 2 });
  const pair = (head: Message): string[] => [
    words.say(head),
    words.say(TABLE.published, { column: words.say(head) }),
  ];
  const changed = [tie !== 'fails', population !== 'published'];
  return {
    language: words.language,
    title: words.say(TABLE.title),
    lead: [
      words.say(changed.includes(true) ? TABLE.differs : TABLE.same, {
        tie,
        population,
        both: !changed.includes(false),
      }),
    ],
    figures: [
      {
        title: words.say(TABLE.figure),
        columns: [
          words.say(TABLE.die),
          ...pair(TABLE.uneventful),
          words.say(TABLE.dead),
          ...[TABLE.uneventfulChecks, TABLE.deadChecks, TABLE.desperateChecks].flatMap(pair),
        ],
        rows: rows.map(({ die, uneventful, dead }) => {
          const published = PUBLISHED[die] as PublishedRow;
          const hundredths = Math.round(published.uneventfulPercent * 100);
          return [
            named(die),
            ...[uneventful.chance, hundredths / 10_000, dead.chance].map(chance),
            ...[
              [uneventful.checks, published.uneventfulChecks],
              [dead.checks, published.deadChecks],
              [dead.desperateChecks, published.desperateChecks],
            ].flatMap((checks) => checks.map((mean) => words.mean(mean))),
          ];
        }),
        chart: { kind: 'dots', series: [1, 2], unit: 'chance' },
      },
    ],
    notes: [words.say(TABLE.assumed, { tie, population }), words.say(TABLE.credit)],
  };
}
