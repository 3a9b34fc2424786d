import type { Subject } from '../engine/condition.ts';
import type { Scalar } from '../engine/rulebook.ts';
import type { CharacterId } from '../engine/state.ts';
import type { Path, Reason } from '../language/refusal.ts';
import { Actor } from './actor.ts';
import { Branches } from './branches.ts';
import { END, Graph, HEAD, UNREACHED, WITHIN_ROUND } from './graph.ts';
import { MOST_BRANCHES, TooLarge } from './limits.ts';
import type { Arrivals } from './mover.ts';
import type { Plans } from './plans.ts';
import type { Cue, Question } from './question.ts';
import { type Gate, type Outsiders, Route, type Station, type Stop, type Test } from './route.ts';
import { Tuples } from './tuples.ts';

const STATES_PER_REPORT = 2 ** 14;

export interface Survey {
  /** Hears of outsiders in a step, and says whether to follow it both taken and skipped. */
  doubts(cue: Cue, outsiders: Outsiders): boolean;
  readonly mostStates?: number;
  readonly progress?: (states: number) => void;
}

/** How a cue fared. `refusedAt` are the nodes from which it could not be taken. */
export interface Fate {
  taken: boolean;
  readonly refusedAt: number[];
  reason?: Reason & { readonly path?: Path };
}

/**
 * Every state that a group of characters can reach, as a Markov chain.
 * A state is a list of integers: its stop, then each character's part. Equal states merge after every move.
 */
export class Chain implements Arrivals {
  readonly group: readonly CharacterId[];
  readonly graph: Graph;
  readonly route: Route;
  readonly dice = new Branches();
  /** For each node at which the run is over, the index of the `until` that ended it; −1 without a repeat. */
  readonly endings = new Map<number, number>();
  readonly fates: readonly Fate[];
  private readonly question: Question;
  private readonly actors = new Map<CharacterId, Actor>();
  private readonly nodes = new Tuples();
  private readonly state: Int32Array;
  private readonly heads: { until: (Test | undefined)[]; count: (Test | undefined)[] }[] = [];
  /** Nodes that have no edges yet: those within this round, and the heads of the next. */
  private readonly thisRound: number[] = [];
  private nextRound: number[] = [];
  /** The move that is being run, and the chance of having come to it. */
  private station: Station | undefined;
  private weight = 1;

  constructor(question: Question, plans: Plans, group: readonly CharacterId[], survey: Survey) {
    this.question = question;
    this.group = group;
    this.graph = new Graph(survey.mostStates);
    this.fates = question.cues.map(() => ({ taken: false, refusedAt: [] }));
    let width = 1;
    for (const character of question.state.characters.filter(({ id }) => group.includes(id))) {
      const actor = new Actor(character, width, question);
      this.actors.set(character.id, actor);
      width += 1 + actor.slots.length;
    }
    this.state = new Int32Array(width);
    this.route = new Route(question, plans, this.actors, survey.doubts);

    this.begin(this.route.gate(0, plans.first));
    this.explore(survey.progress);
    this.rankNodes();
  }

  /** Reads a field of a character in the group at heads. */
  reader(subject: Subject): (node: number) => Scalar {
    const readers: ((state: Int32Array) => Scalar)[] = [];
    return (node) => {
      const { id, scene } = this.load(node) as Gate;
      readers[id] ??= (this.actors.get(subject.who) as Actor).reader(subject, scene);
      return readers[id](this.state);
    };
  }

  arrive(state: Int32Array, chance: number, used: number): void {
    const { after, onward } = this.station as Station;
    after[used] ??= onward(used);
    this.edge(after[used], state, this.weight * chance);
  }

  /** Node 0 leads to each way that the group can start. */
  private begin(first: Gate): void {
    const { graph, state, question } = this;
    this.nodes.idOf(state, 0);
    graph.addNode(WITHIN_ROUND, -1);
    graph.open(0);
    const spread = ([character, ...rest]: Question['state']['characters'], chance: number): void => {
      if (!character) {
        this.edge(first, state, chance);
        return;
      }
      for (const start of question.starts.get(character.id) ?? [{ character, chance: 1 }]) {
        this.actors.get(character.id)?.write(start.character, state);
        spread(rest, chance * start.chance);
      }
    };
    spread(
      question.state.characters.filter(({ id }) => this.actors.has(id)),
      1,
    );
    graph.close(0);
  }

  /** Round by round, so that a limit on rounds is also a limit on the states that are made. */
  private explore(progress: Survey['progress']): void {
    const { graph, thisRound } = this;
    let expanded = 0;
    const expand = (node: number, outOfRounds: boolean): void => {
      const stop = this.load(node);
      graph.open(node);
      if (stop.mover) this.move(stop, 1);
      else if (!stop.head || this.beginsRound(node, stop, outOfRounds)) this.pass(node, stop);
      graph.close(node);
      if (++expanded % STATES_PER_REPORT !== 0) return;
      if (graph.edges > MOST_BRANCHES) throw new TooLarge('branches', MOST_BRANCHES);
      progress?.(graph.size);
    };

    for (let round = 0; thisRound.length + this.nextRound.length > 0; round++) {
      while (thisRound.length > 0) expand(thisRound.pop() as number, false);
      const heads = this.nextRound;
      this.nextRound = [];
      for (const head of heads) expand(head, round >= this.question.rounds);
    }
  }

  private beginsRound(node: number, { id, scene }: Gate, outOfRounds: boolean): boolean {
    const { graph, question, state } = this;
    this.heads[id] ??= {
      until: question.until.map((each) =>
        this.actors.has(each.who) ? this.route.test(each, scene) : undefined,
      ),
      count: question.count.map((each) =>
        this.actors.has(each.who) ? this.route.test(each, scene) : undefined,
      ),
    };
    const { until, count } = this.heads[id];
    let ending = 0;
    while (ending < until.length && !until[ending]?.(state)) ending++;

    if (ending < until.length || question.firstOfRound === question.cues.length) {
      graph.kind[node] = END;
      this.endings.set(node, ending < until.length ? ending : -1);
    } else if (outOfRounds) {
      graph.kind[node] = UNREACHED;
    } else {
      for (let bit = 0; bit < count.length; bit++)
        if (count[bit]?.(state)) (graph.counted[node] as number) |= 1 << bit;
    }
    return graph.kind[node] === HEAD;
  }

  /** Takes a step's first move, or goes on to the next step if this one is not taken. */
  private pass(node: number, gate: Gate): void {
    const { state } = this;
    const { conditions, checks, doubtful, skipped, taken } = this.route.passage(gate);
    const fate = this.fates[gate.cue] as Fate;
    let takes = true;
    for (let index = 0; takes && index < conditions.length; index++)
      takes = (conditions[index] as Test)(state);
    for (let index = 0; takes && index < checks.length; index++) {
      const reason = checks[index]?.(state);
      if (!reason) continue;
      takes = false;
      fate.reason ??= reason;
      fate.refusedAt.push(node);
    }

    if (!takes || doubtful) this.edge(skipped(), state, takes ? 1 / 2 : 1);
    if (!takes) return;
    fate.taken = true;
    for (const { stop, chance } of taken()) {
      const share = doubtful ? chance / 2 : chance;
      if (stop.mover) this.move(stop, share);
      else this.edge(stop, state, share);
    }
  }

  private move(station: Station, weight: number): void {
    this.station = station;
    this.weight = weight;
    station.mover.run(this.state, station.used, this);
  }

  private edge(stop: Stop, state: Int32Array, chance: number): void {
    const { graph } = this;
    state[0] = stop.id;
    const node = this.nodes.idOf(state, state.length);
    if (node === graph.size) {
      const head = !stop.mover && stop.head;
      graph.addNode(head ? HEAD : WITHIN_ROUND, stop.id);
      (head ? this.nextRound : this.thisRound).push(node);
    }
    graph.addEdge(node, chance);
  }

  private load(node: number): Stop {
    const { state, nodes } = this;
    const start = nodes.starts[node] as number;
    for (let index = 0; index < state.length; index++) state[index] = nodes.items[start + index] as number;
    return this.route.stops[state[0] as number] as Stop;
  }

  /** Until now a node's rank has held its stop, because stops are not made in order. */
  private rankNodes(): void {
    const ordered = this.route.stops.toSorted((a, b) => a.cue - b.cue || a.progress - b.progress);
    const ranks = new Int32Array(ordered.length);
    ordered.forEach(({ id, cue, progress }, index) => {
      const previous = ordered[index - 1];
      const level = previous?.cue === cue && previous.progress === progress;
      ranks[id] = (previous ? (ranks[previous.id] as number) : 0) + (level ? 0 : 1);
    });
    const { rank, size } = this.graph;
    rank[0] = 0;
    for (let node = 1; node < size; node++) rank[node] = ranks[rank[node] as number] as number;
  }
}
