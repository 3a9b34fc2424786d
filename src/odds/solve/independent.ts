import type { Chain } from '../explore/chain.ts';
import { END } from '../explore/graph.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';
import type { Question } from '../question/question.ts';
import { NO_UNTIL } from '../question/stop-conditions.ts';
import type { Tally } from '../tally.ts';
import { StateDistribution } from './distribution.ts';
import { flowThrough } from './flow.ts';

/** The sum stops when the runs that have yet to end are this small a share of those that have. */
const UNDECIDED = 1e-15;

/**
 * Competing risks: independent chains, any of which ends the run. The chance that all are still running is the product of the
 * chances that each is, so six characters cost the sum and not the product of their states.
 * Returns each chain's visits by node, over the runs that the others have not ended.
 */
export function firstToEnd(question: Question, chains: readonly Chain[], tally: Tally): Float64Array[] {
  const limited = question.rounds < Infinity;
  const risks = chains.map((chain) => new Risk(question, chain, limited));
  const product = (of: (risk: Risk) => number, but?: Risk): number =>
    risks.reduce((chance, risk) => (risk === but ? chance : chance * of(risk)), 1);
  tally.endless = limited ? 0 : product(({ endless }) => endless);

  for (let round = 0; ; round++) {
    const last = round === question.rounds;
    let ended = 0;
    for (const risk of risks) {
      const [othersArrive, othersGoOn] = [
        product((other) => other.goesOn + other.stops(0), risk),
        product((other) => other.goesOn, risk),
      ];
      for (const head of risk.distribution.heads) {
        const over = last || risk.chain.graph.kind[head] === END;
        const chance =
          (risk.distribution.mass[head] as number) * (over ? othersArrive : othersArrive - othersGoOn);
        risk.atEnd[head] = (risk.atEnd[head] as number) + chance;
      }
      risk.byUntil.forEach((own, until) => {
        const chance = own * product((other) => other.goesOn + other.stops(until), risk);
        tally.addEnding(until, [chance, chance * round]);
        ended += chance;
      });
    }

    const goesOn = product((risk) => risk.goesOn);
    if (last) tally.addEnding(NO_UNTIL, [goesOn, goesOn * round]);
    tally.byRound.push(ended + (last ? goesOn : 0));
    if (last || goesOn - tally.endless <= UNDECIDED * (tally.ended + round * tally.endless)) break;
    if (risks.reduce((work, { distribution }) => work + distribution.work + 100 * round, 0) > MOST_WORK)
      throw new TooLarge('work', MOST_WORK);
    const weights = risks.map((risk) => product((other) => other.goesOn, risk));
    risks.forEach((risk, index) => void risk.advance(weights[index] as number));
  }

  for (const { chain, atEnd } of risks) {
    atEnd.forEach((chance, node) => {
      if (chance === 0) return;
      const answers = chain.answersAt(node);
      question.ask.forEach(({ who }, index) => {
        if (chain.group.includes(who)) tally.addValue(index, answers[index] ?? null, chance);
      });
    });
  }
  return risks.map(({ visits }) => visits);
}

/** One of the chains, as it stands after the current round. */
class Risk {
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
    this.endless = limited ? 0 : flowThrough(chain.graph, 0).endless;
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
