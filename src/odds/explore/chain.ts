import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Character, CharacterId } from '../../engine/state/state.ts';
import { MOST_BRANCHES, MOST_SHORTCUTS, TooLarge } from '../limits.ts';
import { GOES_ON, StopConditions } from '../question/stop-conditions.ts';
import type { Question } from '../question/types.ts';
import { CharacterCodec, FieldReader } from './character-codec.ts';
import {
  type BeforeMove,
  type BeforeStep,
  type CompiledStep,
  ControlFlow,
  type Position,
  type Scope,
} from './control-flow.ts';
import { type Explored, noRefusals, type StepRefusals } from './explored.ts';
import { END, Graph, HEAD, WITHIN_ROUND } from './graph.ts';
import { KeyInterner } from './interning/keys.ts';
import { multipliersOf } from './multipliers.ts';
import { Nodes } from './nodes.ts';

const SHORTCUTS_BETWEEN_NODES = 32;
const STATES_PER_REPORT = 2 ** 14;

/**
 * Every state that a group of characters can reach, as a Markov chain.
 * A state is a list of integers: its position, then each character's part. Equal states merge after every move.
 */
export class Chain implements Explored {
  readonly group: readonly CharacterId[];
  readonly graph = new Graph();
  readonly leftOver: Explored['leftOver'];
  readonly ends: number[] = [];
  readonly refusals: readonly StepRefusals[];
  private readonly question: Question;
  private readonly control: ControlFlow;
  private readonly codecs = new Map<CharacterId, CharacterCodec>();
  private readonly nodes = new Nodes();
  private readonly state: Int32Array;
  /** By position, since they read each scene's settings. */
  private readonly stopConditions: StopConditions<Int32Array>[] = [];
  private readonly outcomes = new KeyInterner();
  private readonly outcome: Scalar[] = [];
  /** Nodes that have no edges yet: those within this round, and the heads of the next. */
  private readonly thisRound: number[] = [];
  private readonly nextRound: number[] = [];
  /** The node whose edges are being made. */
  private node = 0;
  private shortcuts = 0;
  private readonly progress: ((states: number) => void) | undefined;

  constructor(group: readonly CharacterId[], scope: Scope, progress?: (states: number) => void) {
    const { question, plans } = scope;
    this.question = question;
    this.group = group;
    this.progress = progress;
    this.refusals = question.steps.map(noRefusals);
    const characters = question.state.characters.filter(({ id }) => group.includes(id));
    let width = 1;
    for (const character of characters) {
      const codec = new CharacterCodec(character, width, question);
      this.codecs.set(character.id, codec);
      width += 1 + codec.sheets.length;
    }
    this.state = new Int32Array(width);
    this.control = new ControlFlow(scope, this.codecs, () => progress?.(this.graph.size));
    this.leftOver = this.control.leftOver;

    this.graph.open(this.graph.addNode(WITHIN_ROUND, -1, 0));
    this.addStarts(this.control.beforeStep(0, plans.firstScene), characters, 1);
    this.graph.close(0);
    try {
      this.explore();
    } catch (error) {
      if (!(error instanceof TooLarge) || !['states', 'branches', 'work'].includes(error.what)) throw error;
      const sheets = [...this.codecs.values()].flatMap((codec) => codec.sheets);
      throw new TooLarge(error.what, error.most, multipliersOf(sheets));
    }
    this.rankNodes();
  }

  answersAt(node: number): Scalar[] {
    return this.stopConditionsAt(this.load(node) as BeforeStep).answers(this.state);
  }

  /** Node 0 leads to each way that the group can start. */
  private addStarts(first: BeforeStep, [character, ...rest]: readonly Character[], chance: number): void {
    if (!character) {
      this.edge(first, this.state, chance);
      return;
    }
    for (const start of this.question.starts.get(character.id) ?? [{ character, chance: 1 }]) {
      this.codecs.get(character.id)?.encode(start.character, this.state);
      this.addStarts(first, rest, chance * start.chance);
    }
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
    const position = this.load(node);
    graph.open(node);
    this.node = node;
    if (position.kind === 'move') this.move(position, 1, SHORTCUTS_BETWEEN_NODES);
    else this.step(position, SHORTCUTS_BETWEEN_NODES);
    graph.close(node);
    if (graph.edges > MOST_BRANCHES) throw new TooLarge('branches', MOST_BRANCHES);
    if (node % STATES_PER_REPORT === 0) this.progress?.(graph.size);
  }

  /** Takes a step's first move, or goes on to the next step if this one is not taken. */
  private step(at: BeforeStep, shortcuts: number): void {
    at.compiled ??= this.control.compile(at);
    if (!this.takes(at.compiled, at.step)) {
      this.shortcut(at.compiled.skipped(), shortcuts);
      return;
    }
    const amounts = at.compiled.taken();
    for (const { position, chance } of amounts) {
      // Once the run has branched it needs nodes to merge at, so it may take no more shortcuts.
      if (position.kind === 'move') this.move(position, chance, amounts.length === 1 ? shortcuts : 0);
      else this.edge(position, this.state, chance);
    }
  }

  private takes({ conditions, preconditions }: CompiledStep, step: number): boolean {
    const { state } = this;
    const refusals = this.refusals[step] as StepRefusals;
    let wanted = true;
    for (let index = 0; wanted && index < conditions.length; index++)
      wanted = !!conditions[index]?.isMet(state);
    for (let index = 0; wanted && index < preconditions.length; index++) {
      const reason = preconditions[index]?.refuse(state);
      if (!reason) continue;
      refusals.reason ??= reason;
      refusals.by.add(preconditions[index]?.who);
      refusals.nodes.push(this.node);
      refusals.shares.push(this.question.steps[step]?.chance ?? 1);
      return false;
    }
    refusals.passed = true;
    return wanted;
  }

  private move(at: BeforeMove, weight: number, shortcuts: number): void {
    const { state, graph, nodes } = this;
    const { bySheet } = at;
    const outcomes = bySheet?.from(state);
    if (!bySheet || !outcomes) {
      this.moveCharacter(at, weight, shortcuts);
      return;
    }
    at.next ??= at.findNext();
    const { next } = at;
    const { offset } = bySheet.sheets;
    const { count, ids, chances } = outcomes;
    const before = state[offset] as number;
    if (count === 1 && shortcuts > 0 && (ids[0] === before || next.kind === 'move')) {
      state[offset] = ids[0] as number;
      this.shortcut(next, shortcuts);
    } else {
      state[0] = next.id;
      // `edge`, written out: a call that V8 does not inline would box every chance.
      for (let index = 0; index < count; index++) {
        state[offset] = ids[index] as number;
        graph.addEdge(nodes.find(state) || this.discover(next, state), weight * (chances[index] as number));
      }
    }
    state[offset] = before;
  }

  /** Apart from `move`, which would otherwise pay for this closure at every state. */
  private moveCharacter(at: BeforeMove, weight: number, shortcuts: number): void {
    if (!at.isIdle?.(this.state))
      at.byCharacter(this.state, (next, after, chance) => this.edge(next, after, weight * chance));
    else if (weight === 1) this.shortcut(at.findNext(), shortcuts);
    else this.edge(at.findNext(), this.state, weight);
  }

  /** Goes on without a node: past a step that is skipped, a move that changes nothing, or a sure one in mid-step. */
  private shortcut(to: Position, shortcuts: number): void {
    if (++this.shortcuts > MOST_SHORTCUTS) throw new TooLarge('work', MOST_SHORTCUTS);
    if (to.head || shortcuts <= 1) this.edge(to, this.state, 1);
    else if (to.kind === 'move') this.move(to, 1, shortcuts - 1);
    else this.step(to, shortcuts - 1);
  }

  private edge(to: Position, state: Int32Array, chance: number): void {
    state[0] = to.id;
    this.graph.addEdge(this.nodes.find(state) || this.discover(to, state), chance);
  }

  private discover(at: Position, state: Int32Array): number {
    const node = at.head ? this.discoverHead(at, state) : this.add(state, WITHIN_ROUND, 0, this.thisRound);
    this.nodes.assign(state, node);
    return node;
  }

  private discoverHead(at: BeforeStep, state: Int32Array): number {
    const conditions = this.stopConditions[at.id] ?? this.stopConditionsAt(at);
    const ending = conditions.ending(state);
    if (ending === GOES_ON) return this.add(state, HEAD, conditions.counts(state), this.nextRound);
    // Runs that end with the same answers share a node, whatever else is on their sheets.
    const outcome = conditions.answers(state, this.outcome);
    outcome[this.question.ask.length] = ending;
    return this.ends[this.outcomes.idOf(outcome)] ?? this.add(state, END, ending, this.ends);
  }

  private add(state: Int32Array, kind: number, detail: number, list: number[]): number {
    const node = this.graph.addNode(kind, state[0] as number, detail);
    this.nodes.write(node, state);
    list.push(node);
    return node;
  }

  private stopConditionsAt(at: BeforeStep): StopConditions<Int32Array> {
    this.stopConditions[at.id] ??= new StopConditions(this.question, (subject) => {
      const codec = this.codecs.get(subject.who);
      return codec && new FieldReader(codec, subject, at.scene);
    });
    return this.stopConditions[at.id] as StopConditions<Int32Array>;
  }

  private load(node: number): Position {
    this.nodes.read(node, this.state);
    return this.control.positions[this.state[0] as number] as Position;
  }

  /** Until now a node's rank has held its position's id, because positions are not made in order. */
  private rankNodes(): void {
    const ordered = this.control.positions.toSorted((a, b) => a.step - b.step || a.move - b.move);
    const ranks = new Int32Array(ordered.length);
    ordered.forEach(({ id, step, move }, index) => {
      const previous = ordered[index - 1];
      const level = previous?.step === step && previous.move === move;
      ranks[id] = (previous ? (ranks[previous.id] as number) : 0) + (level ? 0 : 1);
    });
    const { rank, size } = this.graph;
    rank[0] = 0;
    for (let node = 1; node < size; node++) rank[node] = ranks[rank[node] as number] as number;
  }
}
