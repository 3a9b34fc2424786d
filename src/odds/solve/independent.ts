import { cached } from '../../engine/data.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Fold } from '../../engine/state/measures.ts';
import type { Chain } from '../explore/chain.ts';
import { END } from '../explore/graph.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';
import { NO_UNTIL } from '../question/stop-conditions.ts';
import type { Question } from '../question/types.ts';
import type { Tally } from '../tally.ts';
import { StateDistribution } from './distribution.ts';
import { Flow } from './flow.ts';

/** The sum stops when the runs that have yet to end are this small a share of those that have. */
const UNDECIDED = 1e-15;

/**
 * Competing risks: independent chains, any of which ends the run. The chance that all are still running is the
 * product of the chances that each is, so six characters cost the sum and not the product of their states.
 * Returns each chain's visits by node, over the runs that the others have not ended.
 */
export function firstToEnd(question: Question, chains: readonly Chain[], tally: Tally): Float64Array[] {
  const rounds = question.firstOfRound === question.steps.length ? 0 : question.rounds;
  const limited = rounds < Infinity;
  const competitors = chains.map((chain) => new Competitor(question, chain, limited));
  const product = (of: (each: Competitor) => number, but?: Competitor): number =>
    competitors.reduce((chance, each) => (each === but ? chance : chance * of(each)), 1);
  tally.endless = limited ? 0 : product(({ endless }) => endless);

  for (let round = 0; ; round++) {
    const last = round === rounds;
    let ended = 0;
    for (const [nth, each] of competitors.entries()) {
      const [othersArrive, othersGoOn] = [
        product((other) => other.goesOn + other.stops(0), each),
        product((other) => other.goesOn, each),
      ];
      for (const head of each.distribution.heads) {
        const over = last || each.chain.graph.kind[head] === END;
        const chance =
          (each.distribution.mass[head] as number) * (over ? othersArrive : othersArrive - othersGoOn);
        each.atEnd[head] = (each.atEnd[head] as number) + chance;
      }
      each.byUntil.forEach((own, until) => {
        // Where several chains meet one `until` at once, the first of them has ended the run.
        const from = (other: Competitor): number => until + (competitors.indexOf(other) < nth ? 1 : 0);
        const chance = own && own * product((other) => other.goesOn + other.stops(from(other)), each);
        tally.addEnding(until, [chance, chance * round]);
        ended += chance;
      });
    }

    question.ask.forEach(({ fold }, ask) => {
      for (const [total, chance] of fold ? totalsAtEnd(competitors, ask, fold, last) : [])
        tally.addValue(ask, total, chance);
    });

    const goesOn = product((each) => each.goesOn);
    if (last) tally.addEnding(NO_UNTIL, [goesOn, goesOn * round]);
    tally.byRound.push(ended + (last ? goesOn : 0));
    if (last || goesOn - tally.endless <= UNDECIDED * (tally.ended + round * tally.endless)) break;
    if (competitors.reduce((work, { distribution }) => work + distribution.work + 100 * round, 0) > MOST_WORK)
      throw new TooLarge('work', MOST_WORK);
    const weights = competitors.map((each) => product((other) => other.goesOn, each));
    competitors.forEach((each, index) => void each.advance(weights[index] as number));
  }

  for (const { chain, atEnd } of competitors) {
    atEnd.forEach((chance, node) => {
      if (chance === 0) return;
      const answers = chain.answersAt(node);
      question.ask.forEach(({ subjects: [subject], fold }, index) => {
        if (!fold && subject && chain.group.includes(subject.who))
          tally.addValue(index, answers[index] ?? null, chance);
      });
    });
  }
  return competitors.map(({ visits }) => visits);
}

/** The chance of each total. */
type Totals = Map<number, number>;

/** The totals of an `ask` about several, over the runs that end in this round. Their parts are independent, so they convolve. */
function totalsAtEnd(competitors: readonly Competitor[], ask: number, { add }: Fold, last: boolean): Totals {
  const convolved = (...pairs: [Totals, Totals][]): Totals => {
    const sums: Totals = new Map();
    for (const [some, others] of pairs)
      for (const [a, first] of some)
        for (const [b, second] of others) sums.set(add(a, b), (sums.get(add(a, b)) ?? 0) + first * second);
    return sums;
  };
  let [noneStopped, someStopped]: [Totals, Totals] = [new Map([[0, 1]]), new Map()];
  for (const each of competitors) {
    const [goesOn, stops] = each.totals(ask, last);
    someStopped = convolved([someStopped, goesOn], [someStopped, stops], [noneStopped, stops]);
    noneStopped = convolved([noneStopped, goesOn]);
  }
  return someStopped;
}

/** One of the chains, as it stands after the current round. */
class Competitor {
  readonly chain: Chain;
  readonly distribution: StateDistribution;
  readonly endless: number;
  /** For each head, the chance that the chain stands there when the run is over. */
  readonly atEnd: Float64Array;
  readonly visits: Float64Array;
  /** The chance that it has not ended, and that each `until` ends it in this round. */
  goesOn = 0;
  readonly byUntil: Float64Array;
  readonly #answers = new Map<number, readonly Scalar[]>();

  constructor({ until }: Question, chain: Chain, limited: boolean) {
    this.chain = chain;
    this.distribution = new StateDistribution(chain.graph, 1);
    this.endless = limited ? 0 : new Flow(chain.graph, 0).endless;
    this.atEnd = new Float64Array(chain.graph.size);
    this.visits = new Float64Array(chain.graph.size);
    this.byUntil = new Float64Array(until.length);
    this.#measure(1);
  }

  /** The chance that it ends in this round, by the `until` of that index or a later one. */
  stops(from: number): number {
    return this.byUntil.subarray(from).reduce((sum, chance) => sum + chance, 0);
  }

  /** Its part of an `ask`, where it goes on and where it stops. */
  totals(ask: number, last: boolean): [Totals, Totals] {
    const { distribution, chain } = this;
    const [goesOn, stops]: [Totals, Totals] = [new Map(), new Map()];
    for (const head of distribution.heads) {
      const total = Number(cached(this.#answers, head, () => chain.answersAt(head))[ask]);
      const totals = last || chain.graph.kind[head] === END ? stops : goesOn;
      totals.set(total, (totals.get(total) ?? 0) + (distribution.mass[head] as number));
    }
    return [goesOn, stops];
  }

  /** `weight` is the chance that no other chain has ended the run. */
  advance(weight: number): void {
    this.distribution.advance();
    this.#measure(weight);
  }

  #measure(weight: number): void {
    const { distribution, chain } = this;
    this.goesOn = distribution.massAt(false);
    this.byUntil.fill(0);
    for (const head of distribution.heads) {
      if (chain.graph.kind[head] !== END) continue;
      const [until, mass] = [chain.graph.detail[head] as number, distribution.mass[head] as number];
      if (until === NO_UNTIL) this.goesOn += mass;
      else (this.byUntil[until] as number) += mass;
    }
    for (const node of chain.refusals.flatMap(({ nodes }) => nodes)) {
      (this.visits[node] as number) += weight * (distribution.visits[node] as number);
      distribution.visits[node] = 0;
    }
  }
}
