import type { Slots, Variable } from '../../../engine/compiler/values.ts';
import { cached } from '../../../engine/data.ts';
import type { Play } from '../../../engine/rulebook/definition.ts';
import { MOST_STATES, TooLarge } from '../../limits.ts';
import type { Branches } from '../branches.ts';
import { Mixes } from './mixes.ts';
import { type Point, pointAfter, untilRoll } from './points.ts';

/** Mixes by their numbers, and their chances in the same order. */
export interface Spread {
  readonly mixes: readonly number[];
  readonly chances: readonly number[];
}

/**
 * The ways in which a rule can end from one of its rolls on: what it leaves in the fields that it may set.
 * They are worked out once for each mix of the values that decide them.
 */
export class Endings {
  readonly set: Mixes;
  private readonly first: Point;
  /** For each roll, the mixes of what is still to be read there or has been set so far. */
  private readonly states = new Map<Point | undefined, Mixes>();
  private readonly cases: Mixes;
  private readonly spreads: Spread[] = [];
  private held = 0;

  constructor(first: Point, set: readonly Variable[]) {
    this.first = first;
    this.set = new Mixes(set);
    this.states.set(undefined, this.set);
    this.cases = this.statesAt(first);
  }

  /** It leaves anything in the slots of the names and of the fields that it may set. */
  from(slots: Slots, play: Play & { readonly dice: Branches }): Spread {
    const start = this.cases.idOf(slots);
    this.spreads[start] ??= this.follow(start, slots, play);
    return this.spreads[start];
  }

  /** Equal states merge before each roll, so rolls in a row do not multiply. */
  private follow(start: number, slots: Slots, play: Play & { readonly dice: Branches }): Spread {
    const waiting = new Map<Point | undefined, Map<number, number>>([[this.first, new Map([[start, 1]])]]);
    for (let point: Point | undefined = this.first; point; point = highest(waiting.keys())) {
      const here = this.statesAt(point);
      for (const [state, chance] of waiting.get(point) ?? []) {
        do {
          here.write(state, slots);
          const next = untilRoll(pointAfter(point, slots, play), slots, play);
          const there = this.statesAt(next);
          const [known, chances] = [there.size, cached(waiting, next, () => new Map())];
          const after = there.idOf(slots);
          if (after === known && ++this.held > MOST_STATES) throw new TooLarge('states', MOST_STATES);
          chances.set(after, (chances.get(after) ?? 0) + chance * play.dice.chance);
        } while (play.dice.next());
      }
      waiting.delete(point);
    }
    const ended = waiting.get(undefined) as Map<number, number>;
    return { mixes: [...ended.keys()], chances: [...ended.values()] };
  }

  private statesAt(point: Point | undefined): Mixes {
    return cached(
      this.states,
      point,
      () => new Mixes([...new Set([...(point?.reads ?? []), ...this.set.variables])]),
    );
  }
}

function highest(points: Iterable<Point | undefined>): Point | undefined {
  return [...points].reduce((best, point) => ((point?.height ?? 0) > (best?.height ?? 0) ? point : best));
}
