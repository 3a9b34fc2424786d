import { cached, type Data, isRecord, mapValues, valueAt } from '../engine/data.ts';
import type { Clause } from '../engine/explain/explanation.ts';
import type { Context, Rulebook, Say, Scalar, Settled } from '../engine/rulebook/definition.ts';
import type { Subject } from '../engine/state/comparison.ts';
import { settingsOf } from '../engine/state/settings.ts';
import { standingOf } from '../engine/state/standing.ts';
import type { Character, CharacterId, Scene } from '../engine/state/state.ts';
import { scalarOf } from '../engine/state/status.ts';

/** What a stand-in can go into. One that shapes the scene concerns everyone. */
type Target = CharacterId | Subject | 'scene';

/** Which rulebooks' stand-ins went into one question. A rule says when it uses one; a reading is seen to. */
export class StandIns {
  readonly #wanted: boolean;
  readonly #used = new Map<Target, Set<string>>();
  readonly #watched = new Map<Settled<Data>, Settled<Data>>();
  /** The reading that is being taken. */
  #subject: Subject | undefined;

  constructor(wanted = true) {
    this.#wanted = wanted;
  }

  /** The `say` for a sheet's rules, until one of them has used a stand-in. After that there is nothing to learn. */
  readonly listen = (who: CharacterId, rulebook: string): Say | undefined =>
    this.#wanted && !this.#used.get(who)?.has(rulebook)
      ? (_, values) => void (values?.standIn === true && this.#note(who, rulebook))
      : undefined;

  /** Takes note of what a plan says about the scene, or of a step that was played for real. */
  hear(said: readonly Pick<Clause, 'id' | 'values' | 'who' | 'standIn'>[]): void {
    for (const { id, values, who, standIn = values?.standIn } of said)
      if (standIn === true) this.#note(who ?? 'scene', id.slice(0, id.indexOf('.')));
  }

  /** A reading explains nothing, so it gets settings that notice when it looks at a value of ours. */
  settingsOf(book: Rulebook, scene: Scene): Settled<Data> {
    const plain = settingsOf(book, scene);
    return cached(this.#watched, plain, () =>
      watched(plain, () => this.#note(this.#subject as Subject, book.name)),
    );
  }

  /** Takes a reading of a sheet. The context's settings come from `settingsOf`. */
  readSheet(subject: Subject, sheet: Data, context: Context): Scalar {
    this.#subject = subject;
    return subject.field.book ? scalarOf(subject.field.reading.read(sheet, context)) : context.self.dead;
  }

  read(subject: Subject, character: Character, scene: Scene, rulebooks: readonly Rulebook[]): Scalar {
    const { field } = subject;
    const self = standingOf(character, scene, rulebooks);
    if (!field.book) return field.read(character, self);
    const { book } = field;
    const settings = this.settingsOf(book, scene);
    return this.readSheet(subject, character.sheets[book.name] as Data, { settings, self });
  }

  /** The rulebooks whose stand-ins decided what became of these characters, or went into these readings. */
  behind(characters: readonly CharacterId[], subjects: readonly Subject[]): string[] {
    const targets: Target[] = ['scene', ...characters, ...subjects];
    return [...new Set(targets.flatMap((target) => [...(this.#used.get(target) ?? [])]))].sort();
  }

  #note(target: Target, rulebook: string): void {
    if (this.#wanted) cached(this.#used, target, () => new Set()).add(rulebook);
  }
}

/** The same settings, calling `onRead` whenever a stand-in among them is read. The rows of a table carry their own marks. */
function watched(settings: Settled<Data>, onRead: () => void): Settled<Data> {
  const isMarked = (row: unknown): row is Data => isRecord(row) && row.standIn === true;
  const isTable = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isMarked);
  const withGetters = (data: Data, names: readonly string[]): Data => {
    const copy = { ...data };
    for (const name of names) {
      const get = (): unknown => {
        onRead();
        return data[name];
      };
      Object.defineProperty(copy, name, { get });
    }
    return copy;
  };
  const whole = Object.keys(settings).filter(
    (name) =>
      isTable(valueAt(settings[name], ['rows'])) || (settings.standIns[name] && !isTable(settings[name])),
  );
  if (whole.length === 0 && !Object.values(settings).some(isTable)) return settings;
  const byRow = mapValues(settings, (value) =>
    isTable(value) ? value.map((row) => (isMarked(row) ? withGetters(row, Object.keys(row)) : row)) : value,
  );
  return withGetters(byRow, whole) as Settled<Data>;
}
