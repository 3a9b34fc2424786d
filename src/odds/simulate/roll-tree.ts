import type { Dice } from '../../dice/dice.ts';
import { cached } from '../../engine/data.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import { grown } from '../explore/interning/tuples.ts';
import { FLAG_BITS } from '../interned/characters.ts';
import type { InternedMove } from '../interned/moves.ts';
import { ROLLS, type Roll, type Thrower } from '../interned/rolls.ts';
import { endlessRolling } from '../limits.ts';

/** A rule that rolls more often, or a roll with more results, is remembered only so far. */
const DEEPEST = 64;
const WIDEST = 128;
/** The slots that are not in the tree: a move's own root for a state, and none. */
const ROOT = 0;
const NOWHERE = -1;

/**
 * What the real rules did, remembered. Given a state, a rule asks for the same roll every time, and given its result, for the
 * same next one. So each move and state has a tree of rolls, whose leaves are states. A run throws its way down, and the rule
 * itself is run only where it comes to a branch that no run has taken. The dice fall just as they would in play.
 */
export class RollTree {
  /** How many integers it holds, here and in the moves' roots. */
  size = 1;
  /** A node is the index of its roll, then a slot for each result. A slot has a code, minus a node's place, or 0 if unknown. */
  private nodes = new Int32Array(1024);
  private end = 1;
  private readonly rolls: Roll[] = [];
  private readonly byCall = new Map<string, number>();
  private readonly thrower: Thrower;
  /** The results on the way down. */
  private readonly results = new Float64Array(DEEPEST);

  constructor(thrower: Thrower) {
    this.thrower = thrower;
  }

  after(move: InternedMove, code: number): number {
    const { roots } = move;
    const id = code >> FLAG_BITS;
    const slot = id < roots.length ? (roots[id] as number) : 0;
    return slot > 0 ? slot : this.descend(move, code, slot);
  }

  private descend(move: InternedMove, code: number, root: number): number {
    const { nodes, rolls, thrower, results } = this;
    let slot = root;
    let depth = 0;
    while (slot < 0) {
      const roll = rolls[nodes[-slot] as number] as Roll;
      const result = thrower.total(roll);
      const branch = result - roll.least;
      results[depth++] = result;
      slot = branch < WIDEST ? (nodes[1 - slot + branch] as number) : 0;
    }
    return slot || this.learn(move, code, depth);
  }

  /** Runs the rule with the `fallen` results, then with new ones, and writes down the way that it went. */
  private learn(move: InternedMove, code: number, fallen: number): number {
    const id = code >> FLAG_BITS;
    if (id >= move.roots.length) {
      this.size -= move.roots.length;
      move.roots = grown(move.roots, id + 1);
      this.size += move.roots.length;
    }
    let [at, depth, dice] = [ROOT, 0, 0];
    const write = (slot: number): void => {
      if (at === ROOT) move.roots[id] = slot;
      else if (at !== NOWHERE) this.nodes[at] = slot;
    };
    const ask = <Method extends keyof Dice>(method: Method, call: Parameters<Dice[Method]>): number => {
      if (depth === DEEPEST) at = NOWHERE;
      let node = at === NOWHERE ? 0 : -((at === ROOT ? move.roots[id] : this.nodes[at]) as number);
      const index = node ? (this.nodes[node] as number) : this.indexOf(method, call);
      const roll = this.rolls[index] as Roll;
      if (!node && at !== NOWHERE) {
        node = this.addNode(index, roll);
        write(-node);
      }
      dice += Math.max(1, roll.count);
      if (dice > MOST_ROLLS) throw endlessRolling();
      const result = depth < fallen ? (this.results[depth] as number) : this.thrower.total(roll);
      depth++;
      at = node && result - roll.least < WIDEST ? node + 1 + result - roll.least : NOWHERE;
      return result;
    };
    const after = move.after(code, {
      roll: (...call) => ask('roll', call),
      check: (...call) => ask('check', call) === 1,
      total: (...call) => ask('total', call),
      amount: (...call) => ask('amount', call),
      band: (...call) => ask('band', call),
    });
    write(after);
    return after;
  }

  private indexOf(method: keyof Dice, call: readonly unknown[]): number {
    const make = ROLLS[method] as (...call: readonly unknown[]) => Roll;
    return cached(this.byCall, `${method} ${call.join(' ')}`, () => this.rolls.push(make(...call)) - 1);
  }

  private addNode(index: number, { least, most }: Roll): number {
    const node = this.end;
    const length = 1 + Math.min(WIDEST, most - least + 1);
    this.end += length;
    this.size += length;
    if (this.end > this.nodes.length) this.nodes = grown(this.nodes, this.end);
    this.nodes[node] = index;
    return node;
  }
}
