import type { Chain } from '../explore/chain.ts';
import { END } from '../explore/graph.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';
import type { Question } from '../question/question.ts';
import type { Tally } from '../tally.ts';
import { Walk } from './distribution.ts';
import { flowThrough } from './flow.ts';

/** The race is over when the runs that have yet to end are this small a share of those that have. */
const UNDECIDED = 1e-15;

/**
 * Independent chains, any of which ends the run. The chance that all are still running is the product of the
 * chances that each is, so six characters cost six walks and not the product of their states.
 * Returns each chain's visits by node, over the runs that the others have not ended.
 */
export function race(question: Question, chains: readonly Chain[], tally: Tally): Float64Array[] {
  const limited = question.rounds < Infinity;
  const runners = chains.map((chain) => new Runner(question, chain, limited));
  const product = (of: (runner: Runner) => number, but?: Runner): number =>
    runners.reduce((chance, runner) => (runner === but ? chance : chance * of(runner)), 1);
  tally.endless = limited ? 0 : product(({ endless }) => endless);

  for (let round = 0; ; round++) {
    const last = round === question.rounds;
    let ended = 0;
    for (const runner of runners) {
      const [othersArrive, othersGoOn] = [
        product((other) => other.goesOn + other.stops(0), runner),
        product((other) => other.goesOn, runner),
      ];
      for (const head of runner.walk.heads) {
        const over = last || runner.chain.graph.kind[head] === END;
        const chance = (runner.walk.mass[head] as number) * (over ? othersArrive : othersArrive - othersGoOn);
        runner.atEnd[head] = (runner.atEnd[head] as number) + chance;
      }
      runner.byUntil.forEach((own, until) => {
        const chance = own * product((other) => other.goesOn + other.stops(until), runner);
        tally.addEnding(until, [chance, chance * round]);
        ended += chance;
      });
    }

    const goesOn = product((runner) => runner.goesOn);
    if (last) tally.addEnding(-1, [goesOn, goesOn * round]);
    tally.byRound.push(ended + (last ? goesOn : 0));
    if (last || goesOn - tally.endless <= UNDECIDED * (tally.ended + round * tally.endless)) break;
    if (runners.reduce((work, { walk }) => work + walk.work + 100 * round, 0) > MOST_WORK)
      throw new TooLarge('work', MOST_WORK);
    const weights = runners.map((runner) => product((other) => other.goesOn, runner));
    runners.forEach((runner, index) => void runner.advance(weights[index] as number));
  }

  for (const { chain, atEnd } of runners) {
    atEnd.forEach((chance, node) => {
      if (chance === 0) return;
      const answers = chain.answersAt(node);
      question.ask.forEach(({ who }, index) => {
        if (chain.group.includes(who)) tally.addValue(index, answers[index] ?? null, chance);
      });
    });
  }
  return runners.map(({ visits }) => visits);
}

/** One chain in the race, as it stands after the current round. */
class Runner {
  readonly chain: Chain;
  readonly walk: Walk;
  readonly endless: number;
  /** For each head, the chance that the chain stands there when the run is over. */
  readonly atEnd: Float64Array;
  readonly visits: Float64Array;
  /** The chance that it has not ended, and that each `until` ends it in this round. */
  goesOn = 0;
  readonly byUntil: Float64Array;

  constructor({ until }: Question, chain: Chain, limited: boolean) {
    this.chain = chain;
    this.walk = new Walk(chain.graph, 1);
    this.endless = limited ? 0 : flowThrough(chain.graph, 0).endless;
    this.atEnd = new Float64Array(chain.graph.size);
    this.visits = new Float64Array(chain.graph.size);
    this.byUntil = new Float64Array(until.length);
    this.#takeStock(1);
  }

  /** The chance that it ends in this round, by the `until` of that index or a later one. */
  stops(from: number): number {
    return this.byUntil.subarray(from).reduce((sum, chance) => sum + chance, 0);
  }

  /** `weight` is the chance that no other chain has ended the run. */
  advance(weight: number): void {
    this.walk.advance();
    this.#takeStock(weight);
  }

  #takeStock(weight: number): void {
    const { walk, chain } = this;
    this.goesOn = walk.massAt(false);
    this.byUntil.fill(0);
    for (const head of walk.heads) {
      if (chain.graph.kind[head] === END)
        (this.byUntil[chain.graph.detail[head] as number] as number) += walk.mass[head] as number;
    }
    for (const node of chain.fates.flatMap(({ refusedAt }) => refusedAt)) {
      (this.visits[node] as number) += weight * (walk.visits[node] as number);
      walk.visits[node] = 0;
    }
  }
}
