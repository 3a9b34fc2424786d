import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { CharacterId } from '../../engine/state/state.ts';
import type { Path, Reason } from '../../language/refusal.ts';
import { MOST_BRANCHES, MOST_HOPS, TooLarge } from '../limits.ts';
import type { Plans } from '../question/plans.ts';
import type { Cue, Question } from '../question/question.ts';
import { Actor, type Slot } from './character-codec.ts';
import {
  type Gate,
  type Outsiders,
  type Passage,
  Route,
  type Station,
  type Stop,
  stopAfter,
  type Test,
} from './control-flow.ts';
import { END, Graph, HEAD, WITHIN_ROUND } from './graph.ts';
import { Keys } from './keys.ts';
import { Nodes } from './nodes.ts';
import { GOES_ON, Umpire } from './stop-conditions.ts';
import { Falls } from './transitions.ts';

const HOPS_BETWEEN_NODES = 32;
const STATES_PER_REPORT = 2 ** 14;

export interface Survey {
  /** Hears of the outsiders in each step that matters to the group. */
  meet(cue: Cue, outsiders: Outsiders): void;
  readonly progress?: (states: number) => void;
}

/** How a cue fared. `refusedAt` are the nodes from which it could not be taken. */
export interface Fate {
  /** Some run got past it unrefused. */
  passed: boolean;
  readonly refusers: Set<CharacterId | undefined>;
  readonly refusedAt: number[];
  reason?: Reason & { readonly path?: Path };
}

/**
 * Every state that a group of characters can reach, as a Markov chain.
 * A state is a list of integers: its stop, then each character's part. Equal states merge after every move.
 */
export class Chain {
  readonly group: readonly CharacterId[];
  readonly graph: Graph;
  readonly route: Route;
  /** The nodes at which the run is over. */
  readonly ends: number[] = [];
  readonly fates: readonly Fate[];
  private readonly question: Question;
  private readonly actors = new Map<CharacterId, Actor>();
  private readonly falls = new Falls();
  private readonly nodes = new Nodes();
  private readonly state: Int32Array;
  private readonly umpires: Umpire[] = [];
  private readonly outcomes = new Keys();
  /** Nodes that have no edges yet: those within this round, and the heads of the next. */
  private readonly thisRound: number[] = [];
  private readonly nextRound: number[] = [];
  /** The node whose edges are being made. */
  private node = 0;
  private hopped = 0;
  private readonly progress: Survey['progress'];

  constructor(question: Question, plans: Plans, group: readonly CharacterId[], survey: Survey) {
    this.question = question;
    this.group = group;
    this.progress = survey.progress;
    this.graph = new Graph();
    this.fates = question.cues.map(() => ({ passed: false, refusers: new Set(), refusedAt: [] }));
    let width = 1;
    for (const character of question.state.characters.filter(({ id }) => group.includes(id))) {
      const actor = new Actor(character, width, question);
      this.actors.set(character.id, actor);
      width += 1 + actor.slots.length;
    }
    this.state = new Int32Array(width);
    this.route = new Route(question, plans, this.actors, survey.meet);

    this.begin(this.route.gate(0, plans.first));
    this.explore();
    this.rankNodes();
  }

  /** The value of each `ask` at a head. Those about characters outside the group are null. */
  answersAt(node: number): Scalar[] {
    return this.umpireAt(this.load(node) as Gate)
      .outcome(this.state, GOES_ON)
      .slice(0, -1);
  }

  /** Node 0 leads to each way that the group can start. */
  private begin(first: Gate): void {
    const { graph, state, question } = this;
    graph.addNode(WITHIN_ROUND, -1, 0);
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

  /**
   * Round by round, so that a limit on rounds is also a limit on the states that are made.
   * Without one, each start is followed to its ends before the next, which keeps the work within the cache.
   */
  private explore(): void {
    const { graph, question, thisRound, nextRound } = this;
    const starts = [...thisRound.splice(0), ...nextRound.splice(0)];
    for (const batch of question.rounds < Infinity ? [starts] : starts.map((start) => [start])) {
      for (const start of batch) (graph.kind[start] === HEAD ? nextRound : thisRound).push(start);
      for (let round = 0; thisRound.length + nextRound.length > 0; round++)
        this.exploreRound(round >= question.rounds);
    }
  }

  private exploreRound(outOfRounds: boolean): void {
    const { thisRound } = this;
    while (thisRound.length > 0) this.expand(thisRound.pop() as number);
    for (const head of this.nextRound.splice(0)) if (!outOfRounds) this.expand(head);
  }

  private expand(node: number): void {
    const { graph } = this;
    const stop = this.load(node);
    graph.open(node);
    this.node = node;
    if (stop.mover) this.move(stop, 1, HOPS_BETWEEN_NODES);
    else this.pass(stop, HOPS_BETWEEN_NODES);
    graph.close(node);
    if (graph.edges > MOST_BRANCHES) throw new TooLarge('branches', MOST_BRANCHES);
    if (node % STATES_PER_REPORT === 0) this.progress?.(graph.size);
  }

  /** Takes a step's first move, or goes on to the next step if this one is not taken. */
  private pass(gate: Gate, hops: number): void {
    const passage = this.route.passage(gate);
    if (!this.takes(passage, this.fates[gate.cue] as Fate)) {
      this.hop(passage.skipped(), hops);
      return;
    }
    const amounts = passage.taken();
    for (const { stop, chance } of amounts) {
      // Once the run has branched it needs nodes to merge at, so it may hop no further.
      if (stop.mover) this.move(stop, chance, amounts.length === 1 ? hops : 0);
      else this.edge(stop, this.state, chance);
    }
  }

  private takes({ conditions, checks }: Passage, fate: Fate): boolean {
    const { state } = this;
    let wanted = true;
    for (let index = 0; wanted && index < conditions.length; index++)
      wanted = (conditions[index] as Test)(state);
    for (let index = 0; wanted && index < checks.length; index++) {
      const reason = checks[index]?.refuse(state);
      if (!reason) continue;
      fate.reason ??= reason;
      fate.refusers.add(checks[index]?.who);
      fate.refusedAt.push(this.node);
      return false;
    }
    fate.passed = true;
    return wanted;
  }

  private move(station: Station, weight: number, hops: number): void {
    const { state, falls, graph } = this;
    const { mover, used } = station;
    if (!mover.runOnSheet(state, used, falls)) {
      this.moveWhole(station, weight);
      return;
    }
    const next = stopAfter(station, used);
    const { index } = mover.slot as Slot;
    const { sheets, chances, from, to } = falls;
    const before = state[index] as number;
    if (to === from + 1 && hops > 0 && (sheets[from] === before || next.mover)) {
      state[index] = sheets[from] as number;
      this.hop(next, hops);
    } else {
      for (let fall = from; fall < to; fall++) {
        state[index] = sheets[fall] as number;
        graph.addEdge(this.nodeAt(next, state), weight * (chances[fall] as number));
      }
    }
    state[index] = before;
  }

  /** Goes on without a node: past a step that is skipped, a move that changes nothing, or a sure one in mid-step. */
  private hop(stop: Stop, hops: number): void {
    if (++this.hopped > MOST_HOPS) throw new TooLarge('work', MOST_HOPS);
    if (stop.head || hops <= 1) this.edge(stop, this.state, 1);
    else if (stop.mover) this.move(stop, 1, hops - 1);
    else this.pass(stop, hops - 1);
  }

  private moveWhole(station: Station, weight: number): void {
    station.mover.runWhole(this.state, station.used, this.falls, (after, chance, used) => {
      this.edge(stopAfter(station, used), after, weight * chance);
    });
  }

  private edge(stop: Stop, state: Int32Array, chance: number): void {
    this.graph.addEdge(this.nodeAt(stop, state), chance);
  }

  private nodeAt(stop: Stop, state: Int32Array): number {
    state[0] = stop.id;
    return this.nodes.find(state) || this.discover(stop, state);
  }

  private discover(stop: Stop, state: Int32Array): number {
    const node = stop.head
      ? this.discoverHead(stop, state)
      : this.add(state, WITHIN_ROUND, 0, this.thisRound);
    this.nodes.assign(state, node);
    return node;
  }

  private discoverHead(gate: Gate, state: Int32Array): number {
    const umpire = this.umpireAt(gate);
    const ending = umpire.ending(state);
    if (ending === GOES_ON) return this.add(state, HEAD, umpire.counts(state), this.nextRound);
    // Runs that end with the same answers share a node, whatever else is on their sheets.
    const outcome = umpire.outcome(state, ending);
    return this.ends[this.outcomes.idOf(outcome)] ?? this.add(state, END, ending, this.ends);
  }

  private add(state: Int32Array, kind: number, detail: number, list: number[]): number {
    const node = this.graph.addNode(kind, state[0] as number, detail);
    this.nodes.write(node, state);
    list.push(node);
    return node;
  }

  private umpireAt({ id, scene }: Gate): Umpire {
    this.umpires[id] ??= new Umpire(this.question, this.actors, scene);
    return this.umpires[id];
  }

  private load(node: number): Stop {
    this.nodes.read(node, this.state);
    return this.route.stops[this.state[0] as number] as Stop;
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
