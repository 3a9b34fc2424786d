/** What a campaign has saved for a rulebook, made to fit its new definition. The GM is told of each value that this touches. */
import * as z from 'zod';
import { format, type Translated, translated, type Values } from '../../language/message.ts';
import { fieldOf } from '../compiler/fields.ts';
import type { WrittenFields } from '../compiler/format.ts';
import { type Compiled, compiledOf } from '../compiler/index.ts';
import { cached, type Data, isRecord, mapValues, same, withValueAt } from '../data.ts';
import { Describer, isBlank } from '../explain/describe.ts';
import { STORED_MESSAGES } from '../messages/stored.ts';
import type { CastEditor } from '../plan/plan.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { type Form, fieldsOf } from '../schema/form.ts';
import { fitted } from './fitting.ts';
import { changesTo, settingsOf } from './settings.ts';
import { stamped } from './standing.ts';
import type { Character, Picture, Scene, State } from './state.ts';

type Part = 'sheet' | 'settings' | 'encounter';
type Tell = (id: string, values: Values) => void;

/** One version of a rulebook. Nothing is known of one that is not loaded. */
class Version {
  readonly book: Rulebook | undefined;
  readonly describer: Describer;

  constructor(name: string, { catalog }: RulebookSet, book: Rulebook | undefined) {
    this.book = book;
    this.describer = new Describer(catalog, name);
  }

  /** The settings' defaults. */
  get usual(): Data {
    return this.book ? settingsOf(this.book, { settings: {} }) : {};
  }

  written(part: Part): WrittenFields {
    return (this.book && compiledOf(this.book)?.written[part]) ?? {};
  }

  /** A field's name in the version before. */
  was(part: Part, field: string): string | undefined {
    const written = this.written(part)[field];
    return isRecord(written) ? written.was : undefined;
  }

  /** Those of the settings include the tables, and have no defaults. */
  schema(part: Part): z.ZodObject<Record<string, z.ZodType>> {
    if (this.book && part === 'settings')
      return changesTo(this.book) as z.ZodObject<Record<string, z.ZodType>>;
    return z.object(mapValues(this.written(part), (each, name) => fieldOf(each, name, part).schema));
  }
}

class Migration {
  readonly #name: string;
  readonly #from: Version;
  readonly #to: Version;
  readonly #editor: CastEditor;
  readonly #parts = new Map<Part, { shape: Record<string, z.ZodType>; forms: [Forms, Forms] }>();

  constructor(name: string, from: Version, to: Version, editor: CastEditor) {
    this.#name = name;
    this.#from = from;
    this.#to = to;
    this.#editor = editor;
  }

  scene(before: Scene): Scene {
    const [name, { book }] = [this.#name, this.#to];
    const tell: Tell = (id, values) => this.#editor.say(undefined, id, values);
    let scene = before.versions?.[name] ? without(before, 'versions', name) : before;

    for (const field of this.#revealed())
      tell('stranded.revealed', { field: this.#to.describer.fullLabel([field]) });

    const set = scene.settings[name];
    if (set) {
      const { values, origins } = this.#carried('settings', set);
      this.#tellOf('settings', set, { ...this.#to.usual, ...values }, origins, tell);
      scene = withValueAt(
        scene,
        ['settings', name],
        Object.keys(values).length > 0 ? values : undefined,
      ) as Scene;
    }

    const kept = scene.encounter?.kept[name];
    if (kept !== undefined) {
      const old = isRecord(kept) ? kept : { [name]: kept };
      const { values, origins } = this.#carried('encounter', old);
      const now = book?.kept === undefined ? undefined : { ...book.kept, ...values };
      this.#tellOf('encounter', old, now ?? {}, origins, noting('keptField', tell));
      scene = withValueAt(scene, ['encounter', 'kept', name], now) as Scene;
    }
    return scene;
  }

  /** `scene` has been migrated already, since a bound may be a setting. */
  character(before: Character, scene: Scene): Character {
    const tell: Tell = (id, values) => this.#editor.say(before, id, values);
    const now = this.#holder(before, scene, tell);
    const { lastSeen } = before;
    // A picture that is like the sheet needs no second telling.
    const alike = same(lastSeen?.sheets[this.#name], before.sheets[this.#name]);
    const picture =
      lastSeen && this.#holder(lastSeen, scene, alike ? () => {} : noting('lastSeenField', tell));
    const dead = now.stamps[this.#name]?.dead;
    if (dead !== undefined && dead !== before.stamps[this.#name]?.dead) tell('stranded.death', { dead });
    return now === before && picture === lastSeen ? before : { ...now, lastSeen: picture };
  }

  /** The readings that were secret, and that the new version shows. */
  #revealed(): string[] {
    const earlier = (this.#from.book && compiledOf(this.#from.book)?.readings) ?? {};
    return Object.entries(this.#to.book?.status ?? {}).flatMap(([name, { open }]) => {
      const was = Object.hasOwn(earlier, name) ? name : (this.#to.was('sheet', name) ?? name);
      return open && earlier[was]?.secret ? name : [];
    });
  }

  #holder<T extends Picture>(holder: T, scene: Scene, tell: Tell): T {
    const [name, { book }] = [this.#name, this.#to];
    const old = holder.sheets[name];
    if (!old) return holder;
    if (!book)
      return {
        ...holder,
        sheets: without(holder, 'sheets', name).sheets,
        stamps: without(holder, 'stamps', name).stamps,
      };

    const { values, origins } = this.#carried('sheet', old);
    const { sheet, guessed } = (compiledOf(book) as Compiled).completed(values, settingsOf(book, scene));
    this.#tellOf('sheet', old, sheet, origins, tell);
    for (const [field, form] of Object.entries(fieldsOf(book.sheet))) {
      if (origins.has(field) || form.quiet || isBlank(sheet[field])) continue;
      const { describer } = this.#to;
      const said = { field: describer.label([field]), value: describer.value(sheet[field], form) };
      tell(guessed.includes(field) ? 'stranded.guessed' : 'fieldStarted', said);
    }
    const stamp = { version: 1, dead: book.is?.dead?.(sheet) ?? false };
    return {
      ...holder,
      sheets: { ...holder.sheets, [name]: sheet },
      stamps: { ...holder.stamps, [name]: stamp },
    };
  }

  /** The values that can be kept, and the old name of each field that had one. */
  #carried(part: Part, old: Data): { values: Data; origins: Map<string, string> } {
    const { shape } = this.#part(part);
    const renamed = Object.keys(shape).flatMap((field): [string, string][] => {
      const was = this.#to.was(part, field);
      // A `was` that is left in the text has done its work, and another field may have that name by now.
      const isNew = was !== undefined && was !== this.#from.was(part, field);
      return isNew && Object.hasOwn(old, was) ? [[field, was]] : [];
    });
    const stayed = Object.keys(shape).filter(
      (field) => Object.hasOwn(old, field) && !renamed.some(([, was]) => was === field),
    );
    const origins = new Map([...stayed.map((field): [string, string] => [field, field]), ...renamed]);
    const values = [...origins].map(([field, was]) => [field, fitted(old[was], shape[field] as z.ZodType)]);
    return { values: Object.fromEntries(values.filter(([, value]) => value !== undefined)), origins };
  }

  #tellOf(part: Part, old: Data, now: Data, origins: ReadonlyMap<string, string>, tell: Tell): void {
    const [oldForms, newForms] = this.#part(part).forms;
    const [from, to] = [this.#from.describer, this.#to.describer];
    const label = (describer: Describer, field: string): Translated =>
      part === 'sheet' ? describer.label([field]) : describer.fullLabel([field]);
    for (const [was, value] of Object.entries(old)) {
      const worded = from.value(value, oldForms[was]);
      const heirs = [...origins].flatMap(([field, origin]) => (origin === was ? field : []));
      if (heirs.length === 0 && !isBlank(value))
        tell('stranded.removed', { field: label(from, was), value: worded });
      for (const field of heirs) {
        if (!same(label(from, was), label(to, field)) && field !== was)
          tell('fieldRenamed', { was: label(from, was), field: to.label([field]), value: worded });
        if (same(value, now[field])) continue;
        const [form, heir] = [newForms[field], label(to, field)];
        if (form?.table)
          tell('stranded.table', { field: heir, kept: !same(now[field], this.#to.usual[field]) });
        else tell('stranded.changed', { field: heir, from: worded, to: to.value(now[field], form) });
      }
    }
  }

  #part(part: Part): { shape: Record<string, z.ZodType>; forms: [Forms, Forms] } {
    return cached(this.#parts, part, () => {
      const schema = this.#to.schema(part);
      return { shape: schema.shape, forms: [fieldsOf(this.#from.schema(part)), fieldsOf(schema)] };
    });
  }
}

type Forms = Readonly<Record<string, Form>>;

/** Tells the same, with a word on where the field is. */
function noting(where: 'keptField' | 'lastSeenField', tell: Tell): Tell {
  const message = STORED_MESSAGES[where] ?? '';
  return (id, values) =>
    tell(id, { ...values, field: translated((language) => format(message, language, values)) });
}

function without<T>(holder: T, part: keyof T & string, name: string): T {
  return withValueAt(holder, [part, name], undefined) as T;
}

/** `earlier` is the version that saved the values, if that is known. Without `after`, the rulebook is removed. */
export function migrated(
  { scene: before, characters }: State,
  name: string,
  rules: { readonly before: RulebookSet; readonly earlier?: Rulebook; readonly after?: RulebookSet },
  editor: CastEditor,
): State {
  const { earlier, after } = rules;
  const from = new Version(name, rules.before, earlier);
  const to = new Version(name, after ?? rules.before, after?.rulebook(name));
  const migration = new Migration(name, from, to, editor);
  const scene = migration.scene(before);
  return {
    scene,
    characters: characters.map((each) => {
      const now = migration.character(each, scene);
      // The new rules may send someone away, or bring them back.
      return after && now !== each ? stamped(now, scene, after.rulebooks) : now;
    }),
  };
}
