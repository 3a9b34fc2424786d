import type { Data } from '../../engine/data.ts';
import type { Context, Reading, Rulebook, Scalar, Standing } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/condition.ts';
import { settingsOf } from '../../engine/state/settings.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { Character, Scene } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import type { Question } from '../question/question.ts';
import type { Listener, StandIns } from '../stand-ins.ts';
import { SheetPool } from './sheet-index.ts';

type Presence = Pick<Character, 'killed' | 'shelved' | 'side'>;

const FEW_STANDINGS = 64;

/** A sheet's place in a state. */
export interface Slot {
  readonly index: number;
  readonly pool: SheetPool;
}

/** One character's part of a state: an integer for what the engine knows of them, then one for each sheet. */
export class Actor {
  readonly slots: readonly Slot[];
  readonly standIns: StandIns;
  private readonly base: Character;
  private readonly at: number;
  private readonly rulebooks: readonly Rulebook[];
  private readonly presences: Presence[] = [];
  /** By presence and each sheet's conditions, which settle a standing. */
  private readonly common = new Array<Standing | undefined>(FEW_STANDINGS).fill(undefined);
  private readonly others = new Map<number, Standing>();

  /** `at` is the first of the character's places in a state. */
  constructor(base: Character, at: number, { rules, state, named, standIns }: Question) {
    this.standIns = standIns;
    this.base = base;
    this.at = at;
    this.rulebooks = rules.rulebooks;
    const self = standingOf(base, state.scene, rules.rulebooks);
    this.slots = Object.keys(base.sheets).map((sheet, index) => {
      const book = rules.rulebook(sheet);
      if (!book) throw new Refusal(REFUSALS.missingRulebook, { name: base.name, sheet });
      const readings = named.flatMap(({ who, field }) =>
        who === base.id && field.book === book && beyondKey(field) ? [field.reading] : [],
      );
      const pool = new SheetPool(book, [...new Set(readings)], {
        settings: settingsOf(book, state.scene),
        self,
      });
      return { index: at + 1 + index, pool };
    });
  }

  listener(rulebook: string): Listener {
    return this.standIns.listener(this.base.id, rulebook);
  }

  slotOf(book: Rulebook): Slot {
    return this.slots.find(({ pool }) => pool.book === book) as Slot;
  }

  write(character: Character, state: Int32Array): void {
    const { killed, shelved, side } = character;
    const known = this.presences.findIndex(
      (each) => each.killed === killed && each.shelved === shelved && each.side === side,
    );
    state[this.at] = known >= 0 ? known : this.presences.push({ killed, shelved, side }) - 1;
    for (const { index, pool } of this.slots)
      state[index] = pool.idOf(character.sheets[pool.book.name] as Data);
  }

  character(state: Int32Array): Character {
    const sheets: Record<string, Data> = {};
    for (const { index, pool } of this.slots)
      sheets[pool.book.name] = pool.sheets[state[index] as number] as Data;
    return { ...this.base, ...this.presences[state[this.at] as number], sheets };
  }

  /** Equal standings are the same object, so they can key a memo. */
  standing(state: Int32Array, scene: Scene): Standing {
    const { slots } = this;
    let key = 2 * (state[this.at] as number) + (scene.encounter?.kind === 'battle' ? 1 : 0);
    for (let nth = 0; nth < slots.length; nth++) {
      const { index, pool } = slots[nth] as Slot;
      key = key * pool.mixes + (pool.conditions[state[index] as number] as number);
    }
    const known = key < FEW_STANDINGS ? this.common[key] : this.others.get(key);
    return known ?? this.newStanding(key, state, scene);
  }

  private newStanding(key: number, state: Int32Array, scene: Scene): Standing {
    const standing = standingOf(this.character(state), scene, this.rulebooks);
    if (key < FEW_STANDINGS) this.common[key] = standing;
    else this.others.set(key, standing);
    return standing;
  }

  reader(subject: Subject, scene: Scene): Reader {
    return new Reader(this, subject, scene);
  }
}

/** Reads one field of one character's status off states in one scene. */
export class Reader {
  private readonly actor: Actor;
  private readonly scene: Scene;
  private readonly sheet:
    | (Slot & { readonly reading: Reading<Data>; readonly settings: Context['settings'] })
    | undefined;
  private readonly subject: Subject;
  private context: Context | undefined;

  constructor(actor: Actor, subject: Subject, scene: Scene) {
    const { field } = subject;
    this.actor = actor;
    this.subject = subject;
    this.scene = scene;
    if (!field.book) return;
    const { index, pool } = actor.slotOf(field.book);
    const settings = actor.standIns.settingsFor(settingsOf(field.book, scene));
    this.sheet = { index, pool, reading: field.reading, settings };
  }

  read(state: Int32Array): Scalar {
    const self = this.actor.standing(state, this.scene);
    if (!this.sheet) return self.dead;
    const { index, pool, reading, settings } = this.sheet;
    if (this.context?.self !== self) this.context = { settings, self };
    const value = reading.read(pool.sheets[state[index] as number] as Data, this.context);
    if (this.actor.standIns.looked) this.actor.standIns.noteReading(this.subject);
    return value;
  }
}

/** Whether two sheets with one key could differ in a field. */
function beyondKey({ book, path }: { readonly book: Rulebook; readonly path: string }): boolean {
  return book.beyondKey?.includes(path.slice(book.name.length + 1)) ?? true;
}
