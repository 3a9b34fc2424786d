import type { Data } from '../../engine/data.ts';
import type { Move } from '../../engine/plan/plan.ts';
import { groupsBeyondKey } from '../../engine/rulebook/defaults.ts';
import type { Context, Rulebook, Scalar, Standing } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import { settingsOf } from '../../engine/state/settings.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { Character, Presence, Scene } from '../../engine/state/state.ts';
import type { SheetField } from '../../engine/state/status.ts';
import { Refusal } from '../../language/refusal.ts';
import { TooLarge } from '../limits.ts';
import { REFUSALS } from '../messages.ts';
import type { StateReader } from '../question/stop-conditions.ts';
import type { Question } from '../question/types.ts';
import { KeyInterner } from './interning/keys.ts';
import { KeyedSheets, type Sheets } from './interning/sheets.ts';
import type { ByFields } from './sliced/rows.ts';
import { SlicedSheets } from './sliced/sheets.ts';
import { Slice } from './sliced/slice.ts';

/** Mixes of one character's conditions and counters. They change by the slow kind of move, so this takes seconds. */
const MOST_PRESENCES = 30_000;
const NONE: readonly never[] = [];

/** One character's part of a state: an integer for what the engine knows of them, then one for each sheet. */
export class CharacterCodec {
  readonly question: Question;
  readonly sheets: readonly Sheets[];
  private readonly base: Character;
  /** The first of the character's places in a state. */
  readonly offset: number;
  private readonly presences: Presence[] = [];
  private readonly presenceIds = new KeyInterner();
  /** By presence and each sheet's shared words, which settle a standing. */
  private readonly standings: Standing[] = [];

  constructor(base: Character, offset: number, question: Question) {
    const { rules, state, named } = question;
    this.base = base;
    this.offset = offset;
    this.question = question;
    const self = standingOf(base, state.scene, rules.rulebooks);
    this.sheets = Object.keys(base.sheets).map((sheet, index) => {
      const book = rules.rulebook(sheet);
      if (!book) throw new Refusal(REFUSALS.missingRulebook, { name: base.name, sheet });
      const fields = named.flatMap(({ who, field }) => (who === base.id && field.book === book ? field : []));
      const slice = Slice.of(book, fields.map(readingNamed), question);
      if (slice) return new SlicedSheets(book, offset + 1 + index, slice, base.sheets[sheet] as Data);
      const context = { settings: settingsOf(book, state.scene), self };
      return new KeyedSheets(book, offset + 1 + index, [...new Set(fields.flatMap(addedToKey))], context);
    });
  }

  sheetsOf(book: Rulebook): Sheets {
    return this.sheets.find((each) => each.book === book) as Sheets;
  }

  /** The same move, without the statements that cannot reach the answer. */
  sliced(move: Move): Move {
    const sheets = move.book && this.sheetsOf(move.book);
    return move.book && sheets instanceof SlicedSheets ? sheets.slice.move(move) : move;
  }

  encode(character: Character, state: Int32Array): void {
    const { killed, shelved, side, conditions = NONE, counters = NONE } = character;
    const tracked = conditions.length + counters.length > 0 && JSON.stringify([conditions, counters]);
    const id = this.presenceIds.idOf([killed, shelved, side, tracked]);
    if (id === MOST_PRESENCES) throw new TooLarge('counters', MOST_PRESENCES);
    this.presences[id] ??= { killed, shelved, side, conditions, counters };
    state[this.offset] = id;
    for (const each of this.sheets) state[each.offset] = each.idOf(character.sheets[each.book.name] as Data);
  }

  presence(state: Int32Array): Presence {
    return this.presences[state[this.offset] as number] as Presence;
  }

  decode(state: Int32Array): Character {
    const sheets: Record<string, Data> = {};
    for (const each of this.sheets) sheets[each.book.name] = each.sheetIn(state);
    return Object.assign({}, this.base, this.presence(state), { sheets });
  }

  /** Equal standings are the same object, so they can key a memo. */
  standing(state: Int32Array, scene: Scene): Standing {
    const { sheets, standings } = this;
    let key = 2 * (state[this.offset] as number) + (scene.encounter?.kind === 'battle' ? 1 : 0);
    for (let nth = 0; nth < sheets.length; nth++) {
      const { offset, wordMixes, words } = sheets[nth] as Sheets;
      key = key * wordMixes + (words[state[offset] as number] as number);
    }
    standings[key] ??= standingOf(this.decode(state), scene, this.question.rules.rulebooks);
    return standings[key] as Standing;
  }
}

/** Reads one field of one character's status off states in one scene. */
export class FieldReader implements StateReader<Int32Array> {
  private readonly codec: CharacterCodec;
  private readonly subject: Subject;
  private readonly scene: Scene;
  private readonly sheets: Sheets | undefined;
  private readonly settings: Context['settings'] | undefined;
  /** For a data rulebook's reading of the sheet alone. */
  private readonly remembered: ByFields<Scalar> | undefined;

  constructor(codec: CharacterCodec, subject: Subject, scene: Scene) {
    const { book } = subject.field;
    this.codec = codec;
    this.subject = subject;
    this.scene = scene;
    this.sheets = book && codec.sheetsOf(book);
    this.settings = book && codec.question.standIns.settingsOf(book, scene);
    const { sheets, settings } = this;
    if (!(sheets instanceof SlicedSheets)) return;
    const field = subject.field as SheetField;
    // A forecast wraps each reading in one that also reads `self`.
    if (!field.part && field.reading !== field.book.status[readingNamed(field)]) return;
    const reads = [...(sheets.slice.compiled.readings[readingNamed(field)]?.reads ?? [])];
    const read = (sheet: Data): Scalar =>
      codec.question.standIns.readSheet(subject, sheet, { settings } as Context);
    if (reads.every(({ source }) => source !== 'self')) this.remembered = sheets.remembered(reads, read);
  }

  read(state: Int32Array): Scalar {
    const { codec, sheets, settings, remembered } = this;
    if (remembered && sheets instanceof SlicedSheets)
      return remembered.get(sheets.rowAt(state[sheets.offset] as number));
    const self = codec.standing(state, this.scene);
    const { field } = this.subject;
    if (!field.book) return field.read(codec.presence(state), self);
    return codec.question.standIns.readSheet(this.subject, (sheets as Sheets).sheetIn(state), {
      settings,
      self,
    } as Context);
  }
}

function readingNamed({ book, path, part }: SheetField): string {
  return (part?.of ?? path).slice(book.name.length + 1);
}

/** The readings that must join the key when a question names a field: none, if the key settles it. */
function addedToKey(field: SheetField): SheetField['reading'][] {
  const [{ book, reading, part }, name] = [field, readingNamed(field)];
  const group = groupsBeyondKey(book).find((names) => names.includes(name));
  // What becomes of a part of a list depends on the whole list.
  const others = group?.filter((other) => part || other !== name) ?? [];
  return group ? [reading, ...others.flatMap((other) => book.status[other] ?? [])] : [];
}
