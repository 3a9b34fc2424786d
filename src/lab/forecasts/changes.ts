import { compiledOf } from '../../engine/compiler/index.ts';
import { groupBy } from '../../engine/data.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Wording } from '../wording.ts';
import type { CharacterOdds, Distribution, Observation } from './distributions.ts';
import { CHANGE } from './messages.ts';

/** One thing that may happen: "Stunned 56%", "Fatigue 2 → 3–5 (72%)". It never mixes good with bad. */
export interface PossibleChange {
  readonly text: string;
  readonly tone: 'fatal' | 'harm' | 'good' | 'plain';
  readonly standIn: boolean;
}

export interface Changes {
  /** The ones that matter, the gravest first. */
  readonly main: readonly PossibleChange[];
  readonly rest: readonly PossibleChange[];
}

const RANKS = { death: 0, condition: 1, count: 2, detail: 3 };
/** A number that may move to more values than this is given as a range. */
const MOST_LISTED = 2;
const FAINT = 1e-12;

type Outcomes = Distribution['after'];

/** The outcomes of one reading that are told as one change. */
interface Group {
  readonly kind: 'dies' | 'revives' | 'strikes' | 'ends' | 'becomes' | 'shift' | 'stays';
  readonly outcomes: Outcomes;
  readonly tone: PossibleChange['tone'];
  readonly rank: number;
}

/** `lingers` names the readings for which staying as they are is news too. */
export function changesOf(
  { distributions, simulated }: CharacterOdds,
  words: Wording,
  lingers: (distribution: Distribution) => boolean = () => false,
): Changes {
  const all = distributions
    .flatMap((distribution) =>
      groupsOf(distribution, lingers(distribution)).map((group) => ({ ...group, distribution })),
    )
    .filter(({ outcomes }) => outcomes.length > 0)
    .sort((a, b) => a.rank - b.rank);
  const changes = all.map(({ distribution, ...group }) => ({
    text: textOf(group, distribution, simulated, words),
    tone: group.tone,
    standIn: distribution.standIn,
  }));
  const count = all.filter(({ rank }) => rank < RANKS.detail).length || all.length;
  return { main: changes.slice(0, count), rest: changes.slice(count) };
}

/** Some of them may be empty. */
function groupsOf({ field, now, after }: Distribution, lingers: boolean): Group[] {
  const others = after.filter(({ value }) => value !== now.value);
  if (!field.book) {
    const [kind, tone] = now.dead ? (['revives', 'good'] as const) : (['dies', 'fatal'] as const);
    return [{ kind, tone, outcomes: others, rank: RANKS.death }];
  }

  const { better, show, values: listed } = field.reading;
  // In a YAML rulebook, a reading that is neither drawn nor good or bad is only a named formula.
  const unseen = !better && !show && compiledOf(field.book) !== undefined;
  const dies = ({ dead }: Observation): boolean => dead && !now.dead;
  const group = (kind: Group['kind'], outcomes: Outcomes, way: number, rank: number): Group => {
    const tone = !better || way === 0 ? 'plain' : way > 0 === (better === 'higher') ? 'good' : 'harm';
    // What comes only with death adds little to it, except for the counts that explain a sure one.
    const incidental = outcomes.every(dies) && !(rank === RANKS.count && after.every(dies));
    return { kind, outcomes, tone, rank: incidental || unseen ? RANKS.detail : rank };
  };

  if (typeof now.value === 'boolean') {
    const strikes = after.filter(({ value, pending }) => value && (!now.value || (pending && !now.pending)));
    // Dying of a condition is not getting over it, so its end counts only among those who live.
    const ends = after.filter((each) => now.value && !each.value && !dies(each));
    return [
      group('strikes', strikes, 1, RANKS.condition),
      group('ends', ends, -1, better || show === 'condition' ? RANKS.condition : RANKS.detail),
    ];
  }
  if (others.some(({ value }) => typeof value === 'string')) {
    // A word that turns to "dead", or from that to its first value, says only "Dies" or "Lives again".
    const repeatsLife = ({ value, dead }: Observation): boolean =>
      dead !== now.dead && (dead ? value === 'dead' : now.value === 'dead' && value === listed?.[0]);
    return [...groupBy(others, ({ value }) => value)]
      .filter(([, some]) => !some.every(repeatsLife))
      .map(([value, some]) => group('becomes', some, direction(now.value, value, listed), RANKS.condition));
  }
  const rank = better || show === 'meter' || show === 'boxes' || show === 'list' ? RANKS.count : RANKS.detail;
  const shifts = [1, -1, 0].map((way) => {
    const some = others.filter(({ value }) => direction(now.value, value, listed) === way);
    return group('shift', some, way, rank);
  });
  const stays = after.filter(({ value }) => lingers && value === now.value);
  return [...shifts, { kind: 'stays', outcomes: stays, tone: 'plain', rank: RANKS.count }];
}

/** 1 for a rise and −1 for a fall. It is 0 where there is no order, as to or from null. */
function direction(from: Scalar, to: Scalar, listed?: readonly Scalar[]): number {
  if (from === null || to === null) return 0;
  return Math.sign(listed ? listed.indexOf(to) - listed.indexOf(from) : Number(to) - Number(from)) || 0;
}

function textOf(
  { kind, outcomes }: Group,
  distribution: Distribution,
  simulated: boolean,
  words: Wording,
): string {
  const { field, now, after } = distribution;
  /** " (72%)", or nothing for what is certain, which a sample can never show. */
  const chanceOf = (some: Outcomes, bracketed = true): string => {
    if (!simulated && some.length === after.length) return '';
    const chance = words.uncertain(some.reduce((sum, each) => sum + each.chance, 0));
    return bracketed ? ` (${chance})` : ` ${chance}`;
  };
  const phrase = kind === 'becomes' && words.own('becomes', `${field.path}.${outcomes[0]?.value}`);
  if (phrase) return phrase + chanceOf(outcomes, false);
  const targets = [...groupBy(outcomes, ({ value }) => value)]
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([value, some]) => ({ text: words.value(value, field.path).text, some }));
  const ends = [0, -1].map((end) => targets.at(end)?.text ?? '');
  // An exploding die has no last total: its far end is only where the solver stopped.
  const [low, high] = [0, -1].map(
    (end) => !simulated && targets.at(end)?.some.every(({ chance }) => chance < FAINT),
  );
  const closed = ends.join(ends.some((end) => end.startsWith('−')) ? ' … ' : '–');
  const range = low === high ? closed : high ? `≥${ends[0]}` : `≤${ends[1]}`;
  return words.say(CHANGE[kind], {
    field: words.field(field.path),
    from: words.value(now.value, field.path).text,
    value: ends[0] ?? '',
    to:
      targets.length <= MOST_LISTED
        ? targets.map(({ text, some }) => text + chanceOf(some)).join(words.say(CHANGE.or))
        : range + chanceOf(outcomes),
    chance: chanceOf(outcomes, kind === 'ends'),
  });
}
