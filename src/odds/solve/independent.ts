import type { Chain } from '../explore/chain.ts';
import { END } from '../explore/graph.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';
import type { Question } from '../question/question.ts';
import { NO_UNTIL } from '../question/stop-conditions.ts';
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
  const limited = question.rounds < Infinity;
  const competitors = chains.map((chain) => new Competitor(question, chain, limited));
  const product = (of: (each: Competitor) => number, but?: Competitor): number =>
    competitors.reduce((chance, each) => (each === but ? chance : chance * of(each)), 1);
  tally.endless = limited ? 0 : product(({ endless }) => endless);

  for (let round = 0; ; round++) {
    const last = round === question.rounds;
    let ended = 0;
    for (const each of competitors) {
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
        const chance = own * product((other) => other.goesOn + other.stops(until), each);
        tally.addEnding(until, [chance, chance * round]);
        ended += chance;
      });
    }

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
      question.ask.forEach(({ who }, index) => {
        if (chain.group.includes(who)) tally.addValue(index, answers[index] ?? null, chance);
      });
    });
  }
  return competitors.map(({ visits }) => visits);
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
      if (chain.graph.kind[head] === END)
        (this.byUntil[chain.graph.detail[head] as number] as number) += distribution.mass[head] as number;
    }
    for (const node of chain.refusals.flatMap(({ nodes }) => nodes)) {
      (this.visits[node] as number) += weight * (distribution.visits[node] as number);
      distribution.visits[node] = 0;
    }
  }
}
