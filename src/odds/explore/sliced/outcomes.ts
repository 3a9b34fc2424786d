import { type Block, type Load, loader, variablesOf } from '../../../engine/compiler/instructions.ts';
import type { Slots, Value } from '../../../engine/compiler/values.ts';
import { cached, type Data } from '../../../engine/data.ts';
import type { Play, Standing } from '../../../engine/rulebook/definition.ts';
import { MOST_BRANCHES, MOST_SHEETS, TooLarge } from '../../limits.ts';
import type { Branches } from '../branches.ts';
import type { Outcomes } from '../interning/sheets.ts';
import { Changes, NO_CHANGE, type Spread, Tally } from './changes.ts';
import { type Point, pointAfter, pointsOf, untilRoll } from './points.ts';
import { ByFields, type Row } from './rows.ts';
import type { SlicedSheets } from './sheets.ts';

/** The start of a rule or one of its rolls, with the values of the names that are still to be read there. */
interface Stage {
  readonly height: number;
  /** What becomes of a row from here to the next roll, and to the end of the rule. */
  readonly toRoll: ByFields<Spread>;
  readonly toEnd: ByFields<Spread>;
}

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
  private readonly stageNumbers = new Map<Point, Map<string, number>>();
  private readonly starts = new Map<Standing, Stage | undefined>();
  /** The row after the first roll that branches, and at the end. */
  private readonly middle: Row;
  private readonly last: Row;
  private play = {} as Play;
  private slots: Slots = [];
  private start: Stage | undefined;
  private work = 0;

  constructor(block: Block, sheets: SlicedSheets, input: Data) {
    const { fields, width } = sheets.layout;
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
    if (play !== this.play) {
      this.play = play;
      this.slots = this.load({}, play, this.input);
      this.start = cached(this.starts, play.self, () => this.stages[this.stageAt(this.first)]);
    }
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

  /** The number of the stage that the slots are at. */
  private stageAt(point: Point | undefined): number {
    if (!point) return 0;
    const { layout } = this.sheets;
    const names = point.live.filter((each) => !layout.fields.includes(each)).map(({ slot }) => slot);
    const values = names.map((slot) => this.slots[slot] as Value);
    const known = cached(this.stageNumbers, point, () => new Map());
    return cached(known, names.length > 0 ? JSON.stringify(values) : '', () => {
      if (this.stages.length > MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
      const number = this.stages.length;
      this.stages.push({
        height: point.height,
        toRoll: new ByFields(layout.maskOf(point.toRoll), (row) => this.run(point, row, names, values)),
        toEnd: new ByFields(layout.maskOf(point.toEnd), (row) => this.finish(number, row)),
      });
      return number;
    });
  }

  private run(point: Point, row: Row, names: readonly number[], values: readonly Value[]): Spread {
    const { slots, play } = this;
    const { layout } = this.sheets;
    const [branches, tally, after] = [play.dice as Branches, new Tally(), row.slice()];
    do {
      layout.unpack(row, slots);
      for (let index = 0; index < names.length; index++)
        slots[names[index] as number] = values[index] as Value;
      const next = this.stageAt(untilRoll(pointAfter(point, slots, play), slots, play));
      tally.add(this.changes.between(row, layout.pack(slots, after), next), branches.chance);
    } while (branches.next());
    return tally.spread;
  }

  /** Takes the stages from the highest down, so that all the ways into one have merged before it is left. */
  private finish(from: number, row: Row): Spread {
    const { changes, stages } = this;
    const [before, after] = [row.slice(), row.slice()];
    const heightOf = (stage: number): number => stages[stage]?.height ?? 0;
    const waiting = new Map([[heightOf(from), new Tally().add(changes.between(row, row, from), 1)]]);
    for (let height = heightOf(from); height > 0; height = Math.max(...waiting.keys())) {
      for (const [sofar, weight] of (waiting.get(height) as Tally).chances) {
        const onward = (stages[changes.apply(sofar, row, before)] as Stage).toRoll.get(before);
        this.spend(onward.changes.length);
        onward.changes.forEach((change, index) => {
          const next = changes.apply(change, before, after);
          const tally = cached(waiting, heightOf(next), () => new Tally());
          tally.add(changes.between(row, after, next), weight * (onward.chances[index] as number));
        });
      }
      waiting.delete(height);
    }
    return (waiting.get(0) as Tally).spread;
  }
}
