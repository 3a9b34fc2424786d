import { type Data, isRecord } from '../engine/data.ts';
import type { Clause } from '../engine/explain/explanation.ts';
import type { Rulebook, Say, Scalar, Settled } from '../engine/rulebook/definition.ts';
import type { Subject } from '../engine/state/condition.ts';
import { settingsOf } from '../engine/state/settings.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, CharacterId, Scene } from '../engine/state/state.ts';

/** Hears whether one sheet's rules rest on a stand-in. */
export class Listener {
  heard = false;
  /** Given to every rule until one has spoken of a stand-in. After that there is nothing more to learn. */
  say: Say | undefined;

  constructor(listens: boolean) {
    this.say = listens ? (_, values) => void (values?.standIn === true && this.hear()) : undefined;
  }

  hear(): void {
    this.heard = true;
    this.say = undefined;
  }
}

/** Which rulebooks' stand-ins went into one question, and for whom. */
export class StandIns {
  readonly #listeners = new Map<CharacterId, Map<string, Listener>>();
  /** Rulebooks whose stand-ins shaped the scene, and so concern everyone. */
  readonly #scene = new Set<string>();
  readonly #read = new Set<Subject>();
  readonly #settings = new Map<Settled<Data>, Settled<Data>>();
  /** Set when a reading looks at a value of ours. Whoever took the reading then calls `noteReading`. */
  looked = false;
  readonly #listens: boolean;

  constructor(listens = true) {
    this.#listens = listens;
  }

  listener(who: CharacterId, rulebook: string): Listener {
    let own = this.#listeners.get(who);
    if (!own) {
      own = new Map();
      this.#listeners.set(who, own);
    }
    let listener = own.get(rulebook);
    if (!listener) {
      listener = new Listener(this.#listens);
      own.set(rulebook, listener);
    }
    return listener;
  }

  /** Takes note of what a plan says about the scene, or of a step that was played for real. */
  hear(said: readonly Pick<Clause, 'id' | 'values' | 'who' | 'standIn'>[]): void {
    for (const { id, values, who, standIn = values?.standIn } of said) {
      if (standIn !== true) continue;
      const rulebook = id.slice(0, id.indexOf('.'));
      if (who === undefined) this.#scene.add(rulebook);
      else this.listener(who, rulebook).hear();
    }
  }

  /** A reading explains nothing, so it gets settings that notice when it looks at a value of ours. */
  settingsFor(settings: Settled<Data>): Settled<Data> {
    const known = this.#settings.get(settings) ?? this.#noticing(settings);
    this.#settings.set(settings, known);
    return known;
  }

  noteReading(subject: Subject): void {
    if (this.looked) this.#read.add(subject);
    this.looked = false;
  }

  #noticing(settings: Settled<Data>): Settled<Data> {
    const noticing = <T extends Data>(data: T, names: readonly string[]): T => {
      const copy = { ...data };
      for (const name of names) {
        const get = (): unknown => {
          this.looked = true;
          return data[name];
        };
        Object.defineProperty(copy, name, { get });
      }
      return copy;
    };
    // The rows of a table carry their own marks.
    const tables = Object.entries(settings).flatMap(([name, rows]): [string, unknown[]][] =>
      Array.isArray(rows) && rows.some(isMarked)
        ? [[name, rows.map((row) => (isMarked(row) ? noticing(row, Object.keys(row)) : row))]]
        : [],
    );
    const byRow = Object.fromEntries(tables);
    const whole = Object.keys(settings.standIns).filter((name) => !(name in byRow));
    return tables.length + whole.length === 0 ? settings : noticing({ ...settings, ...byRow }, whole);
  }

  read(subject: Subject, character: Character, scene: Scene, rulebooks: readonly Rulebook[]): Scalar {
    const { field } = subject;
    const self = standingOf(character, scene, rulebooks);
    if (!field.book) return self.dead;
    const settings = this.settingsFor(settingsOf(field.book, scene));
    const value = field.reading.read(character.sheets[field.book.name] as Data, { settings, self });
    this.noteReading(subject);
    return value;
  }

  /** The rulebooks whose stand-ins decided what became of these characters, or went into these readings. */
  behind(characters: readonly CharacterId[], subjects: readonly Subject[]): string[] {
    const ruled = characters.flatMap((who) =>
      [...(this.#listeners.get(who) ?? [])].flatMap(([rulebook, { heard }]) => (heard ? rulebook : [])),
    );
    const read = subjects.flatMap((each) => (this.#read.has(each) && each.field.book?.name) || []);
    return [...new Set([...this.#scene, ...ruled, ...read])].sort();
  }
}

function isMarked(row: unknown): row is Data {
  return isRecord(row) && row.standIn === true;
}
