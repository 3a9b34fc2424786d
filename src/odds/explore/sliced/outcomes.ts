import { type Block, type Load, loader, variablesOf } from '../../../engine/compiler/instructions.ts';
import type { Slots, Variable } from '../../../engine/compiler/values.ts';
import { cached, type Data } from '../../../engine/data.ts';
import type { Play } from '../../../engine/rulebook/definition.ts';
import { Branches } from '../branches.ts';
import type { Outcomes, SheetInterner } from '../interning/sheets.ts';
import { Endings } from './endings.ts';
import { Mixes, valuesOf, write } from './mixes.ts';
import { type Point, pointAfter, pointsOf, untilRoll } from './points.ts';
import type { Slice } from './slice.ts';

/** The rest of a rule, from a later roll on. */
interface Rest {
  readonly endings: Endings;
  /** The mixes of the fields that it leaves alone, and for each the sheet that each ending makes. */
  readonly untouched: Mixes;
  readonly sheets: number[][];
}

const firstPoints = new WeakMap<Block, Point | undefined>();

/**
 * One sliced rule on one sheet, down every branch. The first roll is run for each sheet. What follows a later one
 * depends on fewer fields, and so serves many sheets.
 */
export class SlicedOutcomes {
  private readonly first: Point | undefined;
  private readonly slice: Slice;
  private readonly sheets: SheetInterner;
  private readonly outcomes: Outcomes;
  private readonly load: Load;
  private readonly stored: readonly Variable[];
  private readonly rests = new Map<Point, Rest>();
  /** The later rolls fall every way for each fall of the first, so they have dice of their own. */
  private readonly later = { dice: new Branches() } as Play & { readonly dice: Branches };
  private play: Play | undefined;

  constructor(block: Block, slice: Slice, sheets: SheetInterner, outcomes: Outcomes) {
    const written = variablesOf(block, 'writes');
    this.first = cached(firstPoints, block, () => pointsOf(block));
    this.slice = slice;
    this.sheets = sheets;
    this.outcomes = outcomes;
    this.load = loader(new Set([...slice.fields, ...variablesOf(block, 'reads'), ...written]));
    this.stored = slice.fields.filter((field) => written.has(field));
  }

  /** Writes over the `outcomes` that it was made with. */
  enumerate(before: Data, play: Play, input: Data): void {
    if (play !== this.play) Object.assign(this.later, play, { dice: this.later.dice });
    this.play = play;
    this.outcomes.count = 0;
    const slots = this.load(before, play, input);
    const roll = untilRoll(this.first, slots, play);
    if (!roll) {
      this.arrive(this.sheetIn(slots, before), 1);
      return;
    }
    const branches = play.dice as Branches;
    const [reads, writes] = [valuesOf(roll.reads, slots), valuesOf(roll.writes, slots)];
    do {
      write(roll.reads, reads, slots);
      write(roll.writes, writes, slots);
      const next = untilRoll(pointAfter(roll, slots, play), slots, play);
      if (next) this.finish(this.rests.get(next) ?? this.restFrom(next), slots, before, branches.chance);
      else this.arrive(this.sheetIn(slots, before), branches.chance);
    } while (branches.next());
  }

  private finish({ endings, untouched, sheets }: Rest, slots: Slots, before: Data, weight: number): void {
    const { mixes, chances } = endings.from(slots, this.later);
    const others = untouched.idOf(slots);
    sheets[others] ??= [];
    const known = sheets[others];
    for (let index = 0; index < mixes.length; index++) {
      const ending = mixes[index] as number;
      if (known[ending] === undefined) {
        endings.set.write(ending, slots);
        known[ending] = this.sheetIn(slots, before);
      }
      this.arrive(known[ending], weight * (chances[index] as number));
    }
  }

  private arrive(sheet: number, chance: number): void {
    const { outcomes } = this;
    outcomes.ids[outcomes.count] = sheet;
    outcomes.chances[outcomes.count++] = chance;
  }

  private sheetIn(slots: Slots, before: Data): number {
    const { sheets } = this;
    const id = sheets.find(this.slice.keyIn(slots));
    if (id < sheets.byId.length) return id;
    const sheet: Record<string, unknown> = { ...before };
    for (const { name, slot } of this.stored) sheet[name] = slots[slot];
    sheets.keep(sheet);
    return id;
  }

  private restFrom(roll: Point): Rest {
    const set = this.stored.filter((field) => roll.writes.includes(field));
    const untouched = new Mixes(this.slice.fields.filter((field) => !set.includes(field)));
    return cached(this.rests, roll, () => ({ endings: new Endings(roll, set), untouched, sheets: [] }));
  }
}
