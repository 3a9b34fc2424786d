import type { Measure } from '../../engine/state/measures.ts';
import type { CharacterId } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Explored, StepRefusals } from '../explore/explored.ts';
import { END } from '../explore/graph.ts';
import { Groups } from '../explore/groups.ts';
import { FightChain } from '../fight/fight-chain.ts';
import { MOST_ROUNDS, MOST_WORK, TooLarge, unlessTooLarge } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import type { Odds } from '../odds.ts';
import { metByAnyone, NO_UNTIL } from '../question/stop-conditions.ts';
import type { Question } from '../question/types.ts';
import { ASKED_SHARE, LISTED_SHARE, MOST_LISTED, neverTaken, Tally } from '../tally.ts';
import { StateDistribution } from './distribution.ts';
import { FIRST_COUNT, Flow } from './flow.ts';
import { firstToEnd } from './independent.ts';

/**
 * The exact answer to a question. The solver knows no rulebook: it runs the moves that play runs.
 *
 * A move takes a state to a distribution over states, so a question is an absorbing Markov chain, with transitions P
 * and start s. The expected visits v to its states obey v = s + vP, and at an end v is the chance of ending there.
 * A total that grows by r at each visit, such as the rounds or a `count`, obeys w = v∘r + wP, and its mean at an end
 * is w / v. `flow.ts` solves both. Where the round matters, `distribution.ts` follows sPⁿ instead.
 */
export function solve(question: Question, percentiles: boolean, progress?: (states: number) => void): Odds {
  const { ask, until, count } = question;
  if (question.fight) {
    const chain = new FightChain(question, progress);
    return solveChains(
      question,
      ask.map(() => chain),
      percentiles,
    );
  }
  const groups = new Groups(question, progress);
  const stoppers = [...new Set([...until, ...count].flatMap(whoIsIn))];
  if (count.length === 0 && (stoppers.length > 1 || ask.some(({ subjects }) => subjects.length > 1))) {
    // Alone, a character's states may go on for ever, where someone else would have ended the run in time.
    const odds = unlessTooLarge(() => solveApart(question, groups));
    if (odds) return odds;
  }

  // An answer depends on its own characters and on those who can end the run.
  return solveChains(
    question,
    ask.map((each) => groups.chainFor([...stoppers, ...whoIsIn(each)])),
    percentiles,
  );
}

function whoIsIn({ subjects }: Measure): CharacterId[] {
  return subjects.map(({ who }) => who);
}

/** Each `ask` has its chain. Any one of them tells how runs end. */
function solveChains(question: Question, chains: readonly Explored[], percentiles: boolean): Odds {
  const tally = new Tally(question);
  for (const chain of new Set(chains)) {
    const leads = chain === chains[0];
    const end: Ends = (node, columns, at) => {
      chain.answersAt(node).forEach((value, index) => {
        if (chains[index] === chain) tally.addValue(index, value, columns[at] as number);
      });
      const { kind, detail } = chain.graph;
      if (leads) tally.addEnding(kind[node] === END ? (detail[node] as number) : NO_UNTIL, columns, at);
    };
    const byRound = leads ? tally.byRound : [];

    if (question.rounds < Infinity) {
      const visits = followToLimit(question, chain, end, byRound);
      reportSkips(question, chain, tally, (node) => visits[node] as number);
      continue;
    }
    const flow = new Flow(chain.graph, question.count.length);
    for (const node of chain.ends) end(node, flow.through, node * flow.columns);
    reportSkips(question, chain, tally, (node) =>
      flow.trapped[node] ? 0 : (flow.through[node * flow.columns] as number),
    );
    if (leads) tally.endless = flow.endless;
    if (leads && (percentiles || tally.asksRounds)) listRounds(chain, flow, tally);
  }
  return tally.odds([...new Set(chains)].flatMap(({ group }) => group));
}

/** Hears of runs that are over at `node`. Their flow's columns start at `at`. */
type Ends = (node: number, columns: Float64Array, at: number) => void;

/** Several characters can end the run, or are asked about together. If they do not affect each other, each is followed alone. */
function solveApart(question: Question, groups: Groups): Odds | undefined {
  const singly = (measure: Measure): CharacterId[][] => whoIsIn(measure).map((who) => [who]);
  const chains = groups.independentChains([
    ...question.until.flatMap((each) => (metByAnyone(each) ? singly(each) : [whoIsIn(each)])),
    ...question.ask.flatMap(singly),
  ]);
  if (chains.length === 1) return undefined;
  const tally = new Tally(question);
  firstToEnd(question, chains, tally).forEach((visits, index) => {
    reportSkips(question, chains[index] as Explored, tally, (node) => visits[node] as number);
  });
  return tally.odds(chains.flatMap(({ group }) => group));
}

/** Returns the visits to each node. */
function followToLimit(
  { rounds, count }: Question,
  { graph }: Explored,
  end: Ends,
  byRound: number[],
): Float64Array {
  const now = new StateDistribution(graph, FIRST_COUNT + count.length);
  for (; now.heads.length > 0; now.advance()) {
    const last = now.round === rounds;
    for (const head of now.heads)
      if (last || graph.kind[head] === END) end(head, now.mass, head * now.columns);
    byRound.push(now.massAt(true) + (last ? now.massAt(false) : 0));
    if (last) break;
    if (now.work > MOST_WORK) throw new TooLarge('work', MOST_WORK);
  }
  return now.visits;
}

function listRounds({ graph }: Explored, { trapped }: Flow, { ended, byRound, asksRounds }: Tally): void {
  const share = asksRounds ? ASKED_SHARE : LISTED_SHARE;
  const now = new StateDistribution(graph, 1, trapped);
  for (let over = 0; now.work < MOST_WORK && now.round <= MOST_ROUNDS; now.advance()) {
    byRound.push(now.massAt(true));
    over += byRound.at(-1) as number;
    if (over >= (now.round < MOST_LISTED ? share : 0.9) * ended || now.heads.length === 0) break;
  }
}

function reportSkips(
  { steps }: Question,
  chain: Explored,
  tally: Tally,
  visits: (node: number) => number,
): void {
  steps.forEach((step, index) => {
    const { passed, nodes, shares, reason } = chain.refusals[index] as StepRefusals;
    if (reason && !passed) throw neverTaken(step.path, reason);
    const times = nodes.reduce((sum, node, nth) => sum + visits(node) * (shares[nth] as number), 0);
    if (reason) tally.noteSkips(step.path, times, reason);
    const [given = 0, left = 0] = [step.dice?.length, chain.leftOver.get(step)];
    if (left > 0)
      throw new Refusal(REFUSALS.unusedDice, { given, used: given - left }, [...step.path, 'dice']);
  });
}
