import {
  capitalised,
  format,
  LANGUAGES,
  type Language,
  type Message,
  type Messages,
  type Translated,
  translated,
  type Values,
} from '../../language/message.ts';
import type { Reason } from '../../language/refusal.ts';
import { mapValues } from '../data.ts';
import { causeOf, Misuse } from '../rulebook/misuse.ts';
import type { Said } from '../rulebook/terms.ts';

const WORD = 'word.';
const CHOICE = 'choice.';
export const UNWORDED = {
  en: 'The message “{id}” cannot be put into words: {cause}',
  it: 'Impossibile comporre il messaggio “{id}”: {cause}',
};

/** A title with a second capital is a name, and keeps them. */
const inSentence = (title: string): string => (/.\p{Lu}/u.test(title) ? title : title.toLowerCase());

/** Every message that the loaded rules can say, under `OWNER.ID`. An owner is a rulebook, `core` or `links`. */
export class Catalog {
  readonly #messages = new Map<string, Message>();
  readonly #open = new Set<string>();
  readonly #words = new Map<string, Message>();
  readonly #tried = new Set<string>();
  readonly #choices: string[] = [];

  /** A later owner's word replaces an earlier one's, unless it `givesWay`: then it holds only among its own values. */
  add(owner: string, messages: Messages = {}, open: Messages = {}, givesWay = false): void {
    for (const [id, message] of Object.entries({ ...messages, ...open })) {
      const word = id.slice(WORD.length);
      if (id.startsWith(CHOICE)) this.#choices.push(id.slice(CHOICE.length));
      if (!id.startsWith(WORD)) this.#messages.set(`${owner}.${id}`, message);
      else this.#words.set(givesWay && this.#words.has(word) ? `${owner}.${word}` : word, message);
    }
    for (const id of Object.keys(open)) this.#open.add(`${owner}.${id}`);
  }

  find(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** Whether players may read it. */
  isOpen(id: string): boolean {
    return this.#open.has(id);
  }

  /** A message that nobody wrote is shown as its id, so a rulebook runs before it is worded. */
  say(id: string, language: Language, values?: Values): string {
    const message = this.find(id);
    if (message === undefined) return id.slice(id.indexOf('.') + 1);
    try {
      return format(message, language, values, (word) =>
        this.word(word, language, id.slice(0, id.indexOf('.'))),
      );
    } catch (error) {
      throw new Misuse(UNWORDED, { id, cause: causeOf(error) });
    }
  }

  word(word: string, language: Language, owner?: string): string {
    const message = this.#words.get(`${owner}.${word}`) ?? this.#words.get(word);
    return message === undefined ? word : format(message, language);
  }

  /** Every word that has a translation, by its English text. */
  words(language: Language): Record<string, string> {
    return Object.fromEntries([...this.#words.keys()].map((word) => [word, this.word(word, language)]));
  }

  /** Every field label that an owner has written, by field name. */
  fieldLabels(owner: string, language: Language): Record<string, string> {
    const prefix = `${owner}.field.`;
    const ids = [...this.#messages.keys()].filter((id) => id.startsWith(prefix));
    return Object.fromEntries(ids.map((id) => [id.slice(prefix.length), this.say(id, language)]));
  }

  /** The names of the choices that the rulebooks can ask, as their messages `choice.NAME` declare them. */
  get choices(): readonly string[] {
    return this.#choices;
  }

  /** Whether a rulebook can ask any choice. */
  asks(owner: string): boolean {
    return this.choices.some((choice) => this.find(`${owner}.choice.${choice}`));
  }

  /** A label: its owner's, else the engine's, else its name spelled out. A reading falls back on the field of its name. */
  label(owner: string, kind: 'step' | 'field' | 'reading', name: string, language: Language): string {
    const message = this.find(`${owner}.${kind}.${name}`) ?? this.find(`core.${kind}.${name}`);
    if (message !== undefined) return format(message, language);
    if (kind === 'reading') return this.label(owner, 'field', name, language);
    const words = name
      .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/[-.]/g, ' ');
    return capitalised(words);
  }

  /** Rulebooks by their titles, to stand inside a sentence. */
  titles(rulebooks: readonly string[]): Translated {
    return translated((language) =>
      rulebooks.map((name) => inSentence(format(this.find(`${name}.title`) ?? name, language))).join(', '),
    );
  }

  /** What a rulebook said in refusing a step for the character `name`. */
  reason(owner: string, said: Said, name: string): Reason {
    const [id, values = {}] = typeof said === 'string' ? [said] : said;
    const message = this.find(`${owner}.${id}`);
    if (message === undefined) return { message: '{name}: {id}', values: { name, id } };
    const resolved = mapValues(values, (value) =>
      typeof value === 'object' && 'word' in value
        ? translated((language) => this.word(value.word, language, owner))
        : value,
    );
    const reason = { message, values: { name, ...resolved } };
    this.#tryOut(`${owner}.${id}`, reason.values);
    return reason;
  }

  /** A reason is worded far from its rulebook, so a missing value is caught here. Once: the odds meet thousands. */
  #tryOut(id: string, values: Values): void {
    const use = [id, ...Object.keys(values)].join();
    if (this.#tried.has(use)) return;
    for (const language of LANGUAGES) this.say(id, language, values);
    this.#tried.add(use);
  }
}
