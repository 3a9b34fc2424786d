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
import type { InternedPlan, InternedScene, Variant } from '../interned/plans.ts';
import { InternedScenes } from '../interned/scenes.ts';
import { defeat, entryOf, fightersIn, starts, targetsOf } from '../interned/tactics.ts';
import { MOST_BRANCHES, MOST_FIGHT_CODES, MOST_SHORTCUTS, TooLarge } from '../limits.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import type { Entry, Fight, Question, QuestionStep, Target, Turn } from '../question/types.ts';
import { mergeEquivalents } from './merging.ts';

const STATES_PER_REPORT = 2 ** 14;

/** A place in the question: before a step that is played once, between rounds, or before a turn starts or is used. */
type Point =
  | { readonly kind: 'step'; readonly step: QuestionStep; readonly turn: undefined }
  | { readonly kind: 'head'; readonly step: undefined; readonly turn: undefined }
  | { readonly kind: 'start' | 'action'; readonly step: QuestionStep; readonly turn: Turn };

/**
 * Every state that a fight can reach, as a Markov chain. A state is each character's code, then a position: a point and a scene.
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
  private readonly fight: Fight;
  private readonly scenes: InternedScenes;
  private readonly branches = new Branches();
  private readonly points: readonly Point[];
  /** The points of the heads: before the first round, and before each later one. */
  private readonly firstHead: number;
  private readonly laterHead: number;
  /** The place of the position in a state. */
  private readonly width: number;
  private readonly state: Int32Array;
  /** A copy of it, which `settle` takes on. */
  private readonly ahead: Int32Array;
  private readonly states = new TupleInterner();
  /** By state: its own node, or the one that it comes to without a die. And by node, its state. */
  private nodeOf = new Int32Array(64);
  private stateOf = new Int32Array(64);
  private standsFor: (readonly number[] | undefined)[] = [];
  private readonly outcomes = new KeyInterner();
  private readonly targets: Int32Array;
  private readonly thisRound: number[] = [];
  private readonly nextRound: number[] = [];
  private node = 0;
  private arrivals = 0;
  private readonly progress: ((states: number) => void) | undefined;

  constructor(question: Question, progress?: (states: number) => void) {
    const { steps, firstOfRound, state, named } = question;
    this.question = question;
    this.progress = progress;
    this.fight = question.fight as Fight;
    this.group = [...new Set([...fightersIn(question), ...named.map(({ who }) => who)])];
    this.scenes = new InternedScenes(new InternedCast(question, false));
    const byPath = new Map<Path, StepRefusals>(steps.map(({ path }) => [path, noRefusals()]));
    this.refusals = steps.map(({ path }) => byPath.get(path) as StepRefusals);
    const once = steps.slice(0, firstOfRound).map((step): Point => ({ kind: 'step', step, turn: undefined }));
    const first = pointsOf(this.fight.firstRound);
    this.points = [...once, ...first, ...pointsOf(this.fight.laterRounds)];
    this.firstHead = once.length;
    this.laterHead = once.length + first.length;
    this.width = state.characters.length;
    this.state = new Int32Array(this.width + 1);
    this.targets = new Int32Array(this.width);
    this.ahead = new Int32Array(this.width + 1);

    try {
      this.graph.open(this.graph.addNode(WITHIN_ROUND, 0, 0));
      this.addStarts(0, 1);
      this.graph.close(0);
      this.explore();
    } catch (error) {
      if (!(error instanceof TooLarge) || !['states', 'branches', 'work'].includes(error.what)) throw error;
      const sheets = this.scenes.cast.all.flatMap(({ codec }) => codec.sheets);
      // A crowd is large whatever is on its sheets.
      throw new TooLarge(error.what, error.most, this.width > 2 ? undefined : multipliersOf(sheets));
    }
  }

  answersAt(node: number): Scalar[] {
    return this.sceneAt(this.load(node)).view.stopConditions.answers(this.state);
  }

  private addStarts(place: number, chance: number): void {
    const { question, scenes } = this;
    const character = question.state.characters[place];
    if (!character) {
      this.edge(this.positionOf(0, scenes.first), chance);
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
      while (thisRound.length > 0) this.expand(thisRound.pop() as number);
      if (round === question.rounds) return;
      if (round === 0) {
        const starts = nextRound.map((head) => ({
          scene: this.sceneAt(this.load(head)),
          codes: this.state.slice(),
        }));
        this.standsFor = mergeEquivalents(this.scenes, starts);
      }
      for (const head of nextRound.splice(0)) this.expand(head);
    }
  }

  private expand(node: number): void {
    const { graph, state } = this;
    const position = this.load(node);
    const index = position % this.points.length;
    const [{ kind, step, turn }, scene] = [this.points[index] as Point, this.sceneAt(position)];
    const next = this.after(index);
    graph.open(node);
    this.node = node;
    if (kind === 'head') {
      if (index === this.firstHead)
        for (const [who, codes] of this.standsFor.entries())
          state[who] = codes?.[(state[who] as number) >> FLAG_BITS] ?? (state[who] as number);
      this.edge(this.positionOf(next, scene), 1);
    } else if (kind === 'action') {
      const entry = entryOf(turn, state, scene.view) as Entry;
      const count = entry.chance > 0 ? targetsOf(entry, state, scene.view, this.targets) : 0;
      for (let nth = 0; nth < count; nth++)
        this.take(
          (entry.targets[this.targets[nth] as number] as Target).step,
          scene,
          next,
          entry.chance / count,
        );
      if (entry.chance < 1) this.edge(this.positionOf(next, scene), 1 - entry.chance);
    } else {
      const chance = scene.view.allHold(step.if, state) ? step.chance : 0;
      if (chance > 0) this.take(step, scene, next, chance);
      else (this.refusals[step.index] as StepRefusals).passed = true;
      if (chance < 1) this.edge(this.positionOf(next, scene), 1 - chance);
    }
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
      this.edge(this.positionOf(next, scene), weight);
      return;
    }
    refusals.passed = true;
    for (const { plan, chance } of plans) {
      const position = this.positionOf(next, plan.next);
      if (plan.entangled) this.takeWhole(step, plan, position, weight * chance);
      else
        for (const variant of plan.variants())
          this.spread(variant.effects, 0, position, weight * chance * variant.chance);
    }
  }

  /** An edge for each mix of what the effects from `nth` on can do. */
  private spread(effects: readonly Effect[], nth: number, position: number, weight: number): void {
    const { state } = this;
    const effect = effects[nth];
    if (!effect) {
      this.edge(position, weight);
      return;
    }
    const before = state[effect.who] as number;
    const { codes, chances } = effect.from(before, this.branches);
    for (let index = 0; index < codes.length; index++) {
      state[effect.who] = codes[index] as number;
      const chance = weight * (chances[index] as number);
      if (nth + 1 === effects.length) this.edge(position, chance);
      else this.spread(effects, nth + 1, position, chance);
    }
    state[effect.who] = before;
  }

  private takeWhole(step: QuestionStep, plan: InternedPlan, position: number, weight: number): void {
    const { state, branches } = this;
    const before = state.slice();
    const arrivals: [Int32Array, number][] = [];
    do {
      const left = plan.runWhole(state, () => branches);
      this.leftOver.set(step, Math.min(left, this.leftOver.get(step) ?? left));
      arrivals.push([state.slice(), branches.chance]);
      // Each costs about as much as this many that are remembered.
      this.count(20);
      state.set(before);
    } while (branches.next());
    // Only now, since an edge may run other rules with the same dice.
    for (const [after, chance] of arrivals) {
      state.set(after);
      this.edge(position, weight * chance);
    }
    state.set(before);
  }

  private edge(position: number, chance: number): void {
    const { state } = this;
    this.count(1);
    state[this.width] = position;
    const id = this.idOf(state);
    this.graph.addEdge((this.nodeOf[id] as number) || this.discover(id), chance);
  }

  private count(arrivals: number): void {
    this.arrivals += arrivals;
    if (this.arrivals > MOST_SHORTCUTS) throw new TooLarge('work', MOST_SHORTCUTS);
  }

  private idOf(state: Int32Array): number {
    const id = this.states.idOf(state, state.length);
    if (id === this.nodeOf.length) this.nodeOf = grown(this.nodeOf);
    return id;
  }

  private discover(id: number): number {
    const { ahead, states } = this;
    const most = Math.floor(MOST_FIGHT_CODES / ahead.length);
    if (states.size > most) throw new TooLarge('states', most);
    for (let place = 0; place < ahead.length; place++) ahead[place] = this.state[place] as number;
    const ending = this.settle();
    const settled = this.idOf(ahead);
    const node = (this.nodeOf[settled] as number) || this.addNode(settled, ending);
    this.nodeOf[settled] = node;
    this.nodeOf[id] = node;
    return node;
  }

  /** Takes `ahead` past all that needs no dice. Returns the fight's ending, if a side falls on the way. */
  private settle(): number {
    const { ahead, points, fight } = this;
    const position = ahead[this.width] as number;
    let [index, scene] = [position % points.length, this.sceneAt(position)];
    let ending = GOES_ON;
    for (; index >= this.firstHead; index = this.after(index)) {
      ending = defeat(fight, this.question.until.length, ahead);
      const { kind, turn } = points[index] as Point;
      if (ending !== GOES_ON || !turn) break;
      if (kind === 'action' ? entryOf(turn, ahead, scene.view) : starts(turn, ahead)) {
        const next = kind === 'start' && this.takeIfSure(turn.start, scene);
        if (!next) break;
        scene = next;
      }
    }
    ahead[this.width] = this.positionOf(index, scene);
    return ending;
  }

  /** Takes a step on `ahead` if it can go only one way, and returns the scene after it. */
  private takeIfSure(step: QuestionStep, scene: InternedScene): InternedScene | undefined {
    const { ahead, branches } = this;
    const plans = this.scenes.every(step, scene);
    const plan = plans instanceof Refusal || plans.length > 1 ? undefined : plans[0]?.plan;
    if (!plan || plan.entangled || plan.refusal(ahead) || plan.variants().length > 1) return undefined;
    const { effects } = plan.variants()[0] as Variant;
    for (const effect of effects)
      if (effect.from(ahead[effect.who] as number, branches).codes.length > 1) return undefined;
    for (const effect of effects)
      ahead[effect.who] = effect.from(ahead[effect.who] as number, branches).codes[0] as number;
    (this.refusals[step.index] as StepRefusals).passed = true;
    return plan.next;
  }

  private addNode(id: number, defeated: number): number {
    const { ahead } = this;
    const position = ahead[this.width] as number;
    const index = position % this.points.length;
    const { stopConditions } = this.sceneAt(position).view;
    const isHead = this.points[index]?.kind === 'head';
    const ending = defeated === GOES_ON && isHead ? stopConditions.ending(ahead) : defeated;
    if (ending === GOES_ON)
      return isHead
        ? this.add(id, HEAD, index, stopConditions.counts(ahead), this.nextRound)
        : this.add(id, WITHIN_ROUND, index, 0, this.thisRound);
    // Runs that end with the same answers share a node, whatever else is on their sheets.
    const outcome = this.outcomes.idOf([...stopConditions.answers(ahead), ending]);
    return this.ends[outcome] ?? this.add(id, END, index, ending, this.ends);
  }

  private add(id: number, kind: number, point: number, detail: number, list: number[]): number {
    const node = this.graph.addNode(kind, point + 1, detail);
    if (node === this.stateOf.length) this.stateOf = grown(this.stateOf);
    this.stateOf[node] = id;
    list.push(node);
    return node;
  }

  /** Returns the position. */
  private load(node: number): number {
    const { state } = this;
    const [{ items }, start] = [this.states, (this.stateOf[node] as number) * state.length];
    for (let place = 0; place < state.length; place++) state[place] = items[start + place] as number;
    return state[this.width] as number;
  }

  private after(point: number): number {
    return point + 1 === this.points.length ? this.laterHead : point + 1;
  }

  private positionOf(point: number, { id }: InternedScene): number {
    return id * this.points.length + point;
  }

  private sceneAt(position: number): InternedScene {
    return this.scenes.all[(position / this.points.length) | 0] as InternedScene;
  }
}

function pointsOf(turns: readonly Turn[]): Point[] {
  const within = turns.flatMap((turn) =>
    (turn.entries.length > 0 ? (['start', 'action'] as const) : (['start'] as const)).map(
      (kind): Point => ({ kind, step: turn.start, turn }),
    ),
  );
  return [{ kind: 'head', step: undefined, turn: undefined }, ...within];
}
