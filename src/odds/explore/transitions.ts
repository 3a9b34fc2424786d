import { cached, type Data, deepCopy } from '../../engine/data.ts';
import type { SheetMove } from '../../engine/plan/plan.ts';
import { playOf, type Run } from '../../engine/play/move.ts';
import type { Play, Standing } from '../../engine/rulebook/definition.ts';
import type { Branches } from './branches.ts';
import type { CharacterCodec } from './character-codec.ts';
import type { Outcomes, Sheets } from './interning/sheets.ts';
import { SlicedOutcomes } from './sliced/outcomes.ts';
import { SlicedSheets } from './sliced/sheets.ts';

interface TransitionOptions {
  readonly codec: CharacterCodec;
  /** Its dice are the `branches`. */
  readonly run: Run;
  readonly branches: Branches;
  /** Written over by each run of the rule, so that the innermost loop allocates none. */
  readonly outcomes: Outcomes;
  /** Whether one sheet can come by in several states, so that its outcomes are worth remembering. */
  readonly recurs: boolean;
}

/**
 * One rule on one sheet, down every branch: the solver's innermost loop. It does what `runMove` does when the rule sets off no link,
 * affects nobody else and takes each choice's default. That builds a character, a standing and a play for each branch, which is too slow for millions of them.
 */
export class SheetTransitions {
  readonly sheets: Sheets;
  private readonly move: SheetMove;
  private readonly input: Data;
  private readonly options: TransitionOptions;
  private readonly memo: Map<Standing, Map<number, Outcomes | null>> | undefined;
  private readonly emit: Play['emit'];
  private readonly sliced: SlicedOutcomes | undefined;
  private play: Play | undefined;
  /** How often the rule has emitted an event that a link is waiting for, or has affected others. */
  private beyondSheet = 0;

  /** Not where a choice of the rule's may be answered. */
  static serves({ book }: SheetMove, { choose, rules }: Pick<Run, 'choose' | 'rules'>): boolean {
    return !choose || !rules.catalog.asks(book.name);
  }

  constructor(move: SheetMove, rolled: Data, options: TransitionOptions) {
    const { rules, scene } = options.run;
    this.sheets = options.codec.sheetsOf(move.book);
    this.move = move;
    this.input = Object.assign({}, move.input, rolled, move.passed);
    this.options = options;
    this.memo = options.recurs ? new Map() : undefined;
    const { sheets, input } = this;
    const block = sheets instanceof SlicedSheets ? sheets.slice.blockOf(move) : undefined;
    this.sliced = block && new SlicedOutcomes(block, sheets as SlicedSheets, input);
    const prefix = `${move.book.name}.`;
    const events = rules.linksOn(scene).flatMap((link) => Object.keys(link.on));
    const awaited = events.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length));
    this.emit =
      awaited.length > 0 ? (event) => void (awaited.includes(event) && this.beyondSheet++) : undefined;
  }

  /** Good until the next move is run. Null if the move needs more than its sheet. */
  from(state: Int32Array): Outcomes | null {
    const { memo, options } = this;
    const self = options.codec.standing(state, options.run.scene);
    const id = state[this.sheets.offset] as number;
    if (!memo) return this.enumerate(id, self);
    const bySheet = cached(memo, self, () => new Map());
    if (!bySheet.has(id)) bySheet.set(id, copyOf(this.enumerate(id, self)));
    return bySheet.get(id) as Outcomes | null;
  }

  private enumerate(id: number, self: Standing): Outcomes | null {
    const { sheets, input, beyondSheet } = this;
    const { book, rule, when, unless } = this.move;
    const { branches, outcomes } = this.options;
    const { ids, chances } = outcomes;
    const copy = book.copy ?? deepCopy;
    const play = this.playFor(self);
    const applies = (when?.(self) ?? true) && !unless?.(sheets.sheetAt(id), play, input);
    if (applies && this.sliced) {
      this.sliced.enumerate(id, play, outcomes);
      return outcomes;
    }
    const before = sheets.sheetAt(id);
    let count = 0;
    let latest = -1;
    do {
      const sheet = copy(before);
      if (applies) rule(sheet, play, input);
      const after = sheets.idOf(sheet);
      // Neighbouring faces often come to the same thing.
      if (after === latest) (chances[count - 1] as number) += branches.chance;
      else {
        ids[count] = after;
        chances[count++] = branches.chance;
        latest = after;
      }
    } while (branches.next());
    outcomes.count = count;
    return this.beyondSheet === beyondSheet ? outcomes : null;
  }

  /** The last one serves again, unless the standing has changed or its `say` is no longer wanted. */
  private playFor(self: Standing): Play {
    const { play, emit } = this;
    const { book, who } = this.move;
    const { run, branches } = this.options;
    if (play?.self === self && (!play.say || run.listen?.(who, book.name))) return play;
    this.play = playOf(book, self, run, {
      dice: branches,
      say: run.listen?.(who, book.name),
      emit,
      affect: () => void this.beyondSheet++,
      choose: (_, offered) => offered.default,
    });
    return this.play;
  }
}

function copyOf(outcomes: Outcomes | null): Outcomes | null {
  if (!outcomes) return null;
  const { count, ids, chances } = outcomes;
  return { count, ids: ids.slice(0, count), chances: chances.slice(0, count) };
}
