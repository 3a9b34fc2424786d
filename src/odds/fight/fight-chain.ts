import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { CharacterId } from '../../engine/state/state.ts';
import { type Path, Refusal } from '../../language/refusal.ts';
import { Branches } from '../explore/branches.ts';
import { type Explored, noRefusals, type StepRefusals } from '../explore/explored.ts';
import { END, Graph, HEAD, WITHIN_ROUND } from '../explore/graph.ts';
import { KeyInterner } from '../explore/interning/keys.ts';
import { grown, TupleInterner } from '../explore/interning/tuples.ts';
import { multipliersOf } from '../explore/multipliers.ts';
import { FLAG_BITS, InternedCast } from '../interned/characters.ts';
import type { Effect } from '../interned/effects.ts';
import type { InternedPlan, InternedScene } from '../interned/plans.ts';
import { InternedScenes } from '../interned/scenes.ts';
import { entryOf, fightersIn, targetsOf } from '../interned/tactics.ts';
import { MOST_BRANCHES, MOST_FIGHT_CODES, MOST_SETTLED, TooLarge } from '../limits.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import type { Entry, Question, QuestionStep, Target } from '../question/types.ts';
import { mergeEquivalents } from './merging.ts';
import { type Point, Positions } from './positions.ts';
import { Rows } from './rows.ts';

const STATES_PER_REPORT = 2 ** 14;
/** A step that is run whole takes about as long as settling this many states. */
const WHOLE_STEP_WORK = 10;

/**
 * Every state that a fight can reach, as a Markov chain. A state is each character's code, then a position.
 * Everyone in a fight affects everyone else, so states multiply. Two things keep them few: equivalent states of one
 * character are merged, and there is a node only where the dice can fall in more than one way, or a round starts.
 */
export class FightChain implements Explored {
  readonly group: readonly CharacterId[];
  readonly graph = new Graph();
  readonly ends: number[] = [];
  readonly refusals: readonly StepRefusals[];
  readonly leftOver = new Map<QuestionStep, number>();
  private readonly question: Question;
  private readonly scenes: InternedScenes;
  private readonly branches = new Branches();
  private readonly positions: Positions;
  private readonly state: Int32Array;
  /** A copy of it, to be settled. */
  private readonly ahead: Int32Array;
  /** The states that have a node, by number; and the way from each to the other. */
  private readonly states = new TupleInterner();
  private nodeOf = new Int32Array(64);
  private stateOf = new Int32Array(64);
  private readonly rows = new Rows();
  private standsFor: (readonly number[] | undefined)[] = [];
  private readonly outcomes = new KeyInterner();
  private readonly targets: Int32Array;
  /** Nodes that have no edges yet: those within this round, and the heads of the next. */
  private readonly thisRound: number[] = [];
  private readonly nextRound: number[] = [];
  /** The node whose edges are being made. */
  private node = 0;
  private work = 0;
  private readonly progress: ((states: number) => void) | undefined;

  constructor(question: Question, progress?: (states: number) => void) {
    const { steps, named } = question;
    const { length } = question.state.characters;
    this.question = question;
    this.progress = progress;
    this.branches.pulse = () => progress?.(this.graph.size);
    this.group = [...new Set([...fightersIn(question), ...named.map(({ who }) => who)])];
    this.scenes = new InternedScenes(new InternedCast(question, false));
    this.positions = new Positions(this.scenes, this.branches);
    const byPath = new Map<Path, StepRefusals>(steps.map(({ path }) => [path, noRefusals()]));
    this.refusals = steps.map(({ path }) => byPath.get(path) as StepRefusals);
    this.state = new Int32Array(length + 1);
    this.ahead = new Int32Array(length + 1);
    this.targets = new Int32Array(length);

    try {
      this.graph.open(this.graph.addNode(WITHIN_ROUND, 0, 0));
      this.addStarts(0, 1);
      this.graph.close(0);
      this.explore();
    } catch (error) {
      if (!(error instanceof TooLarge) || !['states', 'branches', 'work'].includes(error.what)) throw error;
      const sheets = this.scenes.cast.all.flatMap(({ codec }) => codec.sheets);
      // A crowd is large whatever is on its sheets.
      throw new TooLarge(error.what, error.most, length > 2 ? undefined : multipliersOf(sheets));
    }
  }

  answersAt(node: number): Scalar[] {
    return this.load(node).view.stopConditions.answers(this.state);
  }

  private addStarts(place: number, chance: number): void {
    const { question, scenes } = this;
    const character = question.state.characters[place];
    if (!character) {
      this.edge(this.positions.of(0, scenes.first), chance);
      return;
    }
    for (const start of question.starts.get(character.id) ?? [{ character, chance: 1 }]) {
      this.state[place] = scenes.cast.statesOf(character.id).codeOf(start.character);
      this.addStarts(place + 1, chance * start.chance);
    }
  }

  /** Round by round, so that a limit on rounds is also a limit on the states that are made. */
  private explore(): void {
    const { thisRound, nextRound, question } = this;
    for (let round = 0; thisRound.length + nextRound.length > 0; round++) {
      // In the order that they were found, so that what is near in the graph is near in memory.
      for (const node of thisRound) this.expand(node);
      thisRound.length = 0;
      if (round === question.rounds) return;
      if (round === 0) {
        const starts = nextRound.map((head) => ({ scene: this.load(head), codes: this.state.slice() }));
        this.standsFor = mergeEquivalents(this.scenes, starts);
      }
      for (const head of nextRound.splice(0)) this.expand(head);
    }
  }

  private expand(node: number): void {
    const { graph, state, positions } = this;
    const scene = this.load(node);
    const point = positions.pointIn(state);
    const { kind, step, turn } = positions.points[point] as Point;
    const next = positions.after(point);
    graph.open(node);
    this.node = node;
    let chance = 0;
    if (kind === 'action') {
      const entry = entryOf(turn, state, scene.view) as Entry;
      chance = entry.chance;
      const count = chance > 0 ? targetsOf(entry, state, scene.view, this.targets) : 0;
      for (let nth = 0; nth < count; nth++)
        this.take((entry.targets[this.targets[nth] as number] as Target).step, scene, next, chance / count);
    } else if (step) {
      chance = scene.view.allHold(step.if, state) ? step.chance : 0;
      if (chance > 0) this.take(step, scene, next, chance);
      else (this.refusals[step.index] as StepRefusals).passed = true;
    } else if (point === positions.firstHead) {
      for (const [who, codes] of this.standsFor.entries())
        state[who] = codes?.[(state[who] as number) >> FLAG_BITS] ?? (state[who] as number);
    }
    if (chance < 1) this.edge(positions.of(next, scene), 1 - chance);
    graph.close(node);
    if (graph.edges > MOST_BRANCHES) throw new TooLarge('branches', MOST_BRANCHES);
    if (node % STATES_PER_REPORT === 0) this.progress?.(graph.size);
  }

  private take(step: QuestionStep, scene: InternedScene, next: number, weight: number): void {
    const plans = this.scenes.every(step, scene);
    const refusals = this.refusals[step.index] as StepRefusals;
    // The plans of one step differ only in their scene.
    const reason =
      plans instanceof Refusal ? { ...plans.reason, path: plans.path } : plans[0]?.plan.refusal(this.state);
    if (reason || plans instanceof Refusal) {
      refusals.reason ??= reason;
      refusals.nodes.push(this.node);
      refusals.shares.push(weight);
      this.edge(this.positions.of(next, scene), weight);
      return;
    }
    refusals.passed = true;
    for (const { plan, chance } of plans) {
      const position = this.positions.of(next, plan.next);
      if (plan.entangled) this.takeWhole(step, plan, position, weight * chance);
      else
        for (const shared of plan.sharedRolls())
          this.spread(shared.effects, 0, position, weight * chance * shared.chance);
    }
  }

  /** An edge for each mix of what the effects from `nth` on can do. */
  private spread(effects: readonly Effect[], nth: number, position: number, weight: number): void {
    const { state, graph } = this;
    const effect = effects[nth];
    if (!effect) {
      this.edge(position, weight);
      return;
    }
    const { who } = effect;
    const before = state[who] as number;
    const { codes, chances } = effect.from(before, this.branches);
    state[state.length - 1] = position;
    const row = nth + 1 === effects.length ? this.rows.along(effect.states, state) : undefined;
    for (let index = 0; index < codes.length; index++) {
      const id = (codes[index] as number) >> FLAG_BITS;
      const chance = weight * (chances[index] as number);
      state[who] = codes[index] as number;
      if (!row) this.spread(effects, nth + 1, position, chance);
      else if (id >= row.length) this.edge(position, chance);
      else {
        row[id] ||= this.nodeAhead();
        graph.addEdge(row[id] as number, chance);
      }
    }
    state[who] = before;
  }

  private takeWhole(step: QuestionStep, plan: InternedPlan, position: number, weight: number): void {
    const { state } = this;
    // Its own, since an edge may run other rules.
    const [before, branches] = [state.slice(), new Branches()];
    do {
      const left = plan.runWhole(state, () => branches);
      this.leftOver.set(step, Math.min(left, this.leftOver.get(step) ?? left));
      this.work += WHOLE_STEP_WORK;
      this.edge(position, weight * branches.chance);
      state.set(before);
    } while (branches.next());
  }

  private edge(position: number, chance: number): void {
    this.state[this.state.length - 1] = position;
    this.graph.addEdge(this.nodeAhead(), chance);
  }

  /** The node that the state comes to without a die. */
  private nodeAhead(): number {
    const { state, ahead, states } = this;
    if (++this.work > MOST_SETTLED) throw new TooLarge('branches', MOST_SETTLED);
    for (let place = 0; place < ahead.length; place++) ahead[place] = state[place] as number;
    const ending = this.positions.settle(ahead);
    const id = states.idOf(ahead, ahead.length);
    if (id === this.nodeOf.length) this.nodeOf = grown(this.nodeOf);
    this.nodeOf[id] ||= this.discover(id, ending);
    return this.nodeOf[id] as number;
  }

  private discover(id: number, defeated: number): number {
    const { ahead, positions } = this;
    const most = Math.floor(MOST_FIGHT_CODES / ahead.length);
    if (id > most) throw new TooLarge('states', most);
    const point = positions.pointIn(ahead);
    const { stopConditions } = positions.sceneIn(ahead).view;
    const isHead = positions.points[point]?.kind === 'head';
    const until = isHead || defeated !== GOES_ON ? stopConditions.ending(ahead) : GOES_ON;
    const ending = until === GOES_ON ? defeated : until;
    if (ending === GOES_ON)
      return isHead
        ? this.add(id, HEAD, point, stopConditions.counts(ahead), this.nextRound)
        : this.add(id, WITHIN_ROUND, point, 0, this.thisRound);
    // Runs that end with the same answers share a node, whatever else is on their sheets.
    const outcome = this.outcomes.idOf([...stopConditions.answers(ahead), ending]);
    return this.ends[outcome] ?? this.add(id, END, point, ending, this.ends);
  }

  private add(id: number, kind: number, point: number, detail: number, list: number[]): number {
    const node = this.graph.addNode(kind, point + 1, detail);
    if (node === this.stateOf.length) this.stateOf = grown(this.stateOf);
    this.stateOf[node] = id;
    list.push(node);
    return node;
  }

  /** Makes a node's state the current one, and returns its scene. */
  private load(node: number): InternedScene {
    const { state } = this;
    const { items } = this.states;
    const start = (this.stateOf[node] as number) * state.length;
    for (let place = 0; place < state.length; place++) state[place] = items[start + place] as number;
    return this.positions.sceneIn(state);
  }
}
