import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { StatusField } from '../../engine/state/status.ts';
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

type Ranked = Omit<PossibleChange, 'standIn'> & { readonly rank: number };
type Outcomes = Distribution['after'];

/** `lingers` names the readings for which staying as they are is news too. */
export function changesOf(
  { distributions, simulated }: CharacterOdds,
  words: Wording,
  lingers: (distribution: Distribution) => boolean = () => false,
): Changes {
  const all = distributions
    .flatMap((distribution) =>
      new DistributionWording(distribution, simulated, words)
        .changes(lingers(distribution))
        .map((each) => ({ ...each, standIn: distribution.standIn })),
    )
    .sort((a, b) => a.rank - b.rank);
  const changes = all.map(({ text, tone, standIn }) => ({ text, tone, standIn }));
  const count = all.filter(({ rank }) => rank < RANKS.detail).length || all.length;
  return { main: changes.slice(0, count), rest: changes.slice(count) };
}

/** Puts the odds of one reading into words. */
class DistributionWording {
  readonly #distribution: Distribution;
  readonly #simulated: boolean;
  readonly #words: Wording;
  readonly #label: string;

  constructor(distribution: Distribution, simulated: boolean, words: Wording) {
    this.#distribution = distribution;
    this.#simulated = simulated;
    this.#words = words;
    this.#label = words.field(distribution.field.path);
  }

  changes(lingers: boolean): Ranked[] {
    const { field, now, after } = this.#distribution;
    if (!field.book) return this.#life();
    if (typeof now.value === 'boolean') return this.#condition();
    const others = after.filter(({ value }) => value !== now.value);
    if (others.some(({ value }) => typeof value === 'string'))
      return byValue(others)
        .filter((some) => !this.#repeatsLife(some))
        .map(this.#word, this);

    const moves = [1, -1, 0]
      .map((way) => others.filter(({ value }) => direction(field, now.value, value) === way))
      .flatMap((some) => (some.length > 0 ? this.#shift(some) : []));
    const stays = lingers ? after.filter(({ value }) => value === now.value) : [];
    if (stays.length === 0) return moves;
    const values = { field: this.#label, value: this.#words.value(now.value).text + this.#unlessSure(stays) };
    return [...moves, { text: this.#words.say(CHANGE.stays, values), tone: 'plain', rank: RANKS.count }];
  }

  #life(): Ranked[] {
    const { now, after } = this.#distribution;
    const others = after.filter(({ dead }) => dead !== now.dead);
    if (others.length === 0) return [];
    const text = this.#words.say(now.dead ? CHANGE.revives : CHANGE.dies, { chance: this.#bare(others) });
    return [{ text, tone: now.dead ? 'good' : 'fatal', rank: RANKS.death }];
  }

  /** Dying of a condition is not getting over it, so its end counts only among those who live. */
  #condition(): Ranked[] {
    const { field, now, after } = this.#distribution;
    const { better, show } = field.book ? field.reading : {};
    const strikes = after.filter(({ value, pending }) => value && (!now.value || (pending && !now.pending)));
    const ends = after.filter((each) => now.value && !each.value && !this.#dies(each));
    return [strikes, ends].flatMap((some) => {
      if (some.length === 0) return [];
      const isEnd = some === ends;
      const values = { field: this.#label, chance: isEnd ? this.#unlessSure(some) : this.#bare(some) };
      const isBookkeeping = isEnd && !better && show !== 'condition';
      return {
        text: this.#words.say(isEnd ? CHANGE.ends : CHANGE.strikes, values),
        tone: this.#tone(isEnd ? -1 : 1),
        rank: this.#rank(some, isBookkeeping ? RANKS.detail : RANKS.condition),
      };
    });
  }

  /** Whether a word says only "Dies" or "Lives again": it turns to "dead", or from that to its first value. */
  #repeatsLife(some: Outcomes): boolean {
    const { field, now } = this.#distribution;
    const first = field.book && field.reading.values?.[0];
    return some.every(
      ({ value, dead }) =>
        dead !== now.dead && (dead ? value === 'dead' : now.value === 'dead' && value === first),
    );
  }

  #word(some: Outcomes): Ranked {
    const { field, now } = this.#distribution;
    const value = some[0]?.value ?? null;
    const values = { field: this.#label, value: this.#words.value(value).text, chance: this.#bare(some) };
    const tone = this.#tone(direction(field, now.value, value));
    return { text: this.#words.say(CHANGE.becomes, values), tone, rank: this.#rank(some, RANKS.condition) };
  }

  /** For values that all lie on one side of the present one. */
  #shift(some: Outcomes): Ranked {
    const { field, now } = this.#distribution;
    const words = this.#words;
    const groups = byValue(some).sort(([a], [b]) => Number(a?.value) - Number(b?.value));
    const shown = (group: Outcomes | undefined): string => words.value(group?.[0]?.value ?? null).text;
    const ends = [shown(groups[0]), shown(groups.at(-1))];
    const to =
      groups.length <= MOST_LISTED
        ? groups.map((group) => shown(group) + this.#unlessSure(group)).join(words.say(CHANGE.or))
        : ends.join(ends.some((end) => end.startsWith('−')) ? ' … ' : '–') + this.#unlessSure(some);
    const { better, show } = field.book ? field.reading : {};
    return {
      text: words.say(CHANGE.shift, { field: this.#label, from: words.value(now.value).text, to }),
      tone: this.#tone(direction(field, now.value, some[0]?.value ?? null)),
      rank: this.#rank(some, better || show === 'meter' || show === 'boxes' ? RANKS.count : RANKS.detail),
    };
  }

  #dies({ dead }: Observation): boolean {
    return dead !== this.#distribution.now.dead && dead;
  }

  /** What comes only with death adds little to it, except for the counts that explain a sure one. */
  #rank(some: Outcomes, usual: number): number {
    const dying = (outcomes: Outcomes): boolean => outcomes.every((each) => this.#dies(each));
    return dying(some) && !(usual === RANKS.count && dying(this.#distribution.after)) ? RANKS.detail : usual;
  }

  #tone(way: number): PossibleChange['tone'] {
    const { field } = this.#distribution;
    const better = field.book && field.reading.better;
    if (!better || way === 0) return 'plain';
    return way > 0 === (better === 'higher') ? 'good' : 'harm';
  }

  /** A sample can never show that something is certain. */
  #isSure(some: Outcomes): boolean {
    return !this.#simulated && some.length === this.#distribution.after.length;
  }

  #chance(some: Outcomes): string {
    const chance = some.reduce((sum, each) => sum + each.chance, 0);
    return this.#words.chance(chance, { digits: 0, rest: Number(!this.#isSure(some)) }).text;
  }

  #bare(some: Outcomes): string {
    return this.#isSure(some) ? '' : ` ${this.#chance(some)}`;
  }

  #unlessSure(some: Outcomes): string {
    return this.#isSure(some) ? '' : ` (${this.#chance(some)})`;
  }
}

function byValue(outcomes: Outcomes): Outcomes[] {
  const groups = new Map<Scalar, Outcomes>();
  for (const each of outcomes) groups.set(each.value, [...(groups.get(each.value) ?? []), each]);
  return [...groups.values()];
}

/** 1 for a rise and −1 for a fall. It is 0 where there is no order, as to or from null. */
function direction(field: StatusField, from: Scalar, to: Scalar): number {
  if (from === null || to === null) return 0;
  const listed: readonly Scalar[] | undefined = field.book && field.reading.values;
  return Math.sign(listed ? listed.indexOf(to) - listed.indexOf(from) : Number(to) - Number(from)) || 0;
}
