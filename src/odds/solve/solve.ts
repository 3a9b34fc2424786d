import { Refusal } from '../../language/refusal.ts';
import type { Chain, Survey } from '../explore/chain.ts';
import { END } from '../explore/graph.ts';
import { Groups } from '../explore/groups.ts';
import { MOST_ROUNDS, MOST_WORK, TooLarge, unlessTooLarge } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import type { Odds } from '../odds.ts';
import type { Question } from '../question/question.ts';
import { LISTED_SHARE, MOST_LISTED, neverTaken, Tally } from '../tally.ts';
import { Walk } from './distribution.ts';
import { FIRST_COUNT, type Flow, flowThrough } from './flow.ts';
import { race } from './independent.ts';

export interface SolveOptions {
  /** Called now and then during a long solve, with the number of states so far. */
  readonly progress?: Survey['progress'];
  /** False leaves out the median, the 90th percentile and `endedBy`, which take a walk of their own to find. */
  readonly percentiles?: boolean;
}

/** The exact answer to a question. The solver knows no rulebook: it runs the moves that play runs. */
export function solve(question: Question, { progress, percentiles = true }: SolveOptions = {}): Odds {
  const groups = new Groups(question, progress);
  const stoppers = [...new Set([...question.until, ...question.count].map(({ who }) => who))];
  if (stoppers.length > 1 && question.count.length === 0) {
    // Alone, a character's states may go on for ever, where someone else would have ended the run in time.
    const odds = unlessTooLarge(() => solveApart(question, groups));
    if (odds) return odds;
  }

  // An answer depends on its own character and on those who can end the run. Any one chain tells how runs end.
  const tally = new Tally(question);
  const chains = question.ask.map(({ who }) => groups.chainFor([...stoppers, who]));
  for (const chain of new Set(chains)) {
    const leads = chain === chains[0];
    const end: Ends = (node, columns, at) => {
      chain.answersAt(node).forEach((value, index) => {
        if (chains[index] === chain) tally.addValue(index, value, columns[at] as number);
      });
      const { kind, detail } = chain.graph;
      if (leads) tally.addEnding(kind[node] === END ? (detail[node] as number) : -1, columns, at);
    };
    const byRound = leads ? tally.byRound : [];

    if (question.rounds < Infinity) {
      const walk = walkToLimit(question, chain, end, byRound);
      reportSkips(question, chain, tally, (node) => walk.visits[node] as number);
      continue;
    }
    const flow = flowThrough(chain.graph, question.count.length);
    for (const node of chain.ends) end(node, flow.through, node * flow.columns);
    reportSkips(question, chain, tally, (node) =>
      flow.trapped[node] ? 0 : (flow.through[node * flow.columns] as number),
    );
    if (leads) tally.endless = flow.endless;
    if (leads && percentiles) listRounds(chain, flow, tally);
  }
  return tally.odds([...new Set(chains)].flatMap(({ group }) => group));
}

/** Hears of runs that are over at `node`. Their flow's columns start at `at`. */
type Ends = (node: number, columns: Float64Array, at: number) => void;

/** Several characters can end the run. If they do not affect each other, each is followed alone. */
function solveApart(question: Question, groups: Groups): Odds | undefined {
  const chains = groups.independentChains([...question.until, ...question.ask].map(({ who }) => who));
  if (chains.length === 1) return undefined;
  const tally = new Tally(question);
  race(question, chains, tally).forEach((visits, index) => {
    reportSkips(question, chains[index] as Chain, tally, (node) => visits[node] as number);
  });
  return tally.odds(chains.flatMap(({ group }) => group));
}

function walkToLimit({ rounds, count }: Question, { graph }: Chain, end: Ends, byRound: number[]): Walk {
  const walk = new Walk(graph, FIRST_COUNT + count.length);
  for (; walk.heads.length > 0; walk.advance()) {
    const last = walk.round === rounds;
    for (const head of walk.heads)
      if (last || graph.kind[head] === END) end(head, walk.mass, head * walk.columns);
    byRound.push(walk.massAt(true) + (last ? walk.massAt(false) : 0));
    if (last) break;
    if (walk.work > MOST_WORK) throw new TooLarge('work', MOST_WORK);
  }
  return walk;
}

function listRounds({ graph }: Chain, { trapped }: Flow, tally: Tally): void {
  const { ended, byRound } = tally;
  let over = 0;
  for (
    const walk = new Walk(graph, 1, trapped);
    walk.work < MOST_WORK && walk.round <= MOST_ROUNDS;
    walk.advance()
  ) {
    byRound.push(walk.massAt(true));
    over += byRound.at(-1) as number;
    if (over >= (walk.round < MOST_LISTED ? LISTED_SHARE : 0.9) * ended || walk.heads.length === 0) break;
  }
}

function reportSkips(
  { cues }: Question,
  { fates, route }: Chain,
  tally: Tally,
  visits: (node: number) => number,
): void {
  cues.forEach((cue, index) => {
    const { passed, refusedAt = [], reason } = fates[index] ?? {};
    if (reason && !passed) throw neverTaken(cue, reason);
    if (reason)
      tally.noteSkips(
        cue,
        refusedAt.reduce((sum, node) => sum + visits(node), 0),
        reason,
      );
    const [given = 0, used = given] = [cue.step.dice?.length, route.mostUsed.get(cue)];
    if (used < given) throw new Refusal(REFUSALS.unusedDice, { given, used }, [...cue.path, 'dice']);
  });
}
