import { type Block, type Load, loader, variablesOf } from '../../../engine/compiler/instructions.ts';
import type { Slots, Value, Variable } from '../../../engine/compiler/values.ts';
import { cached, type Data } from '../../../engine/data.ts';
import type { Play, Standing } from '../../../engine/rulebook/definition.ts';
import { MOST_BRANCHES, MOST_SHEETS, TooLarge } from '../../limits.ts';
import type { Branches } from '../branches.ts';
import type { Outcomes } from '../interning/sheets.ts';
import { Changes, NO_CHANGE, type Spread, Tally } from './changes.ts';
import { type Point, pointAfter, pointsOf, untilRoll } from './points.ts';
import { ByFields, type Layout, type Row } from './rows.ts';
import type { SlicedSheets } from './sheets.ts';

/** The start of a rule or one of its rolls, with the values of the names that are still to be read there. */
interface Stage {
  readonly height: number;
  /** What becomes of a row from here to the next roll, and to the end of the rule. */
  readonly toRoll: ByFields<Spread>;
  readonly toEnd: ByFields<Spread>;
}

type Carried = readonly [slot: number, value: Value];

const firstPoints = new WeakMap<Block, Point | undefined>();

/**
 * One sliced rule on one sheet, down every branch. The statements from one roll to the next look at few fields, so they are
 * run once for each mix of those, and not for each sheet. Equal states merge before each roll, so rolls in a row do not multiply.
 */
export class SlicedOutcomes {
  private readonly first: Point | undefined;
  private readonly sheets: SlicedSheets;
  private readonly input: Data;
  private readonly load: Load;
  private readonly changes: Changes;
  /** By number. The end of the rule is 0, and has none. */
  private readonly stages: (Stage | undefined)[] = [undefined];
  /** What is still to be read at a point but is not in a row, and the number of the stage for each mix of its values. */
  private readonly byPoint = new Map<Point, { carried: Variable[]; numbers: Map<string, number> }>();
  private readonly starts = new Map<Standing, Stage | undefined>();
  /** The row after the first roll that branches, and at the end. */
  private readonly middle: Row;
  private readonly last: Row;
  /** One for `run` and one for `finish`, which calls it in mid-sum. */
  private readonly toRoll = new Tally();
  private readonly toEnd = new Tally();
  private play = {} as Play;
  private slots: Slots = [];
  private start: Stage | undefined;
  private work = 0;

  constructor(block: Block, sheets: SlicedSheets, input: Data) {
    const [{ fields }, { width }] = [sheets.slice, sheets.layout];
    this.first = cached(firstPoints, block, () => pointsOf(block));
    this.sheets = sheets;
    this.input = input;
    this.load = loader(new Set([...fields, ...variablesOf(block, 'reads'), ...variablesOf(block, 'writes')]));
    this.changes = new Changes(width);
    this.middle = new Int32Array(width);
    this.last = new Int32Array(width);
  }

  /** The play's dice are `Branches`. */
  enumerate(id: number, play: Play, outcomes: Outcomes): void {
    if (play !== this.play) this.takeUp(play);
    const { changes, stages, sheets, middle, last } = this;
    const row = sheets.rowAt(id);
    // A whole rule looks at too many fields to be worth remembering, so it goes a stage at a time until it branches.
    let ways = NO_CHANGE;
    for (let stage = this.start; stage; stage = stages[changes.apply(ways.changes[0] as number, row, row)]) {
      ways = stage.toRoll.get(row);
      if (ways.changes.length > 1) break;
    }
    let count = 0;
    if (ways.changes.length === 1) ways = NO_CHANGE;
    for (let way = 0; way < ways.changes.length; way++) {
      const next = stages[changes.apply(ways.changes[way] as number, row, middle)];
      const endings = next ? next.toEnd.get(middle) : NO_CHANGE;
      const weight = ways.chances[way] as number;
      for (let ending = 0; ending < endings.changes.length; ending++) {
        changes.apply(endings.changes[ending] as number, middle, last);
        outcomes.ids[count] = sheets.idOfRow(last);
        outcomes.chances[count++] = weight * (endings.chances[ending] as number);
      }
    }
    outcomes.count = count;
    this.spend(count);
  }

  private spend(branches: number): void {
    this.work += branches;
    if (this.work > MOST_BRANCHES) throw new TooLarge('branches', MOST_BRANCHES);
  }

  /** Apart from `enumerate`, which would otherwise pay for this closure at every sheet. */
  private takeUp(play: Play): void {
    this.play = play;
    this.slots = this.load({}, play, this.input);
    this.start = cached(this.starts, play.self, () => this.stages[this.stageAt(this.first)]);
  }

  /** The number of the stage that the slots are at. */
  private stageAt(point: Point | undefined): number {
    if (!point) return 0;
    const { carried, numbers } = cached(this.byPoint, point, () => ({
      carried: point.live.filter((each) => !this.sheets.slice.fields.includes(each)),
      numbers: new Map(),
    }));
    const values = carried.map(({ slot }): Carried => [slot, this.slots[slot] as Value]);
    return cached(numbers, values.length > 0 ? JSON.stringify(values) : '', () =>
      this.addStage(point, values),
    );
  }

  private addStage(point: Point, values: readonly Carried[]): number {
    if (this.stages.length > MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
    const number = this.stages.length;
    const { layout } = this.sheets;
    const part = layout.part(point.toRoll);
    this.stages.push({
      height: point.height,
      toRoll: new ByFields(part.mask, (row) => this.run(point, values, part, row)),
      toEnd: new ByFields(layout.part(point.toEnd).mask, (row) => this.finish(number, row)),
    });
    return number;
  }

  private run(point: Point, values: readonly Carried[], part: Layout, row: Row): Spread {
    const { slots, play, toRoll: tally } = this;
    const [branches, after, met] = [play.dice as Branches, row.slice(), [] as number[]];
    do {
      part.unpack(row, slots);
      for (const [slot, value] of values) slots[slot] = value;
      const next = this.stageAt(untilRoll(pointAfter(point, slots, play), slots, play));
      tally.add(this.changes.between(row, part.pack(slots, after), next), branches.chance, met);
    } while (branches.next());
    return tally.take(met);
  }

  /** Takes the stages from the highest down, so that all the ways into one have merged before it is left. */
  private finish(from: number, row: Row): Spread {
    const { changes, stages, toEnd: tally } = this;
    const [before, after] = [row.slice(), row.slice()];
    /** The changes so far, by the height of the stage that they lead to. */
    const waiting: number[][] = [[]];
    const wait = (stage: number, changed: Row, chance: number): void => {
      const height = stages[stage]?.height ?? 0;
      waiting[height] ??= [];
      tally.add(changes.between(row, changed, stage), chance, waiting[height]);
    };
    wait(from, row, 1);
    while (waiting.length > 1) {
      const met = waiting.pop();
      if (!met) continue;
      const { chances } = tally.take(met);
      for (let way = 0; way < met.length; way++) {
        const onward = (stages[changes.apply(met[way] as number, row, before)] as Stage).toRoll.get(before);
        this.spend(onward.changes.length);
        for (let index = 0; index < onward.changes.length; index++) {
          const next = changes.apply(onward.changes[index] as number, before, after);
          wait(next, after, (chances[way] as number) * (onward.chances[index] as number));
        }
      }
    }
    return tally.take(waiting[0] as number[]);
  }
}
