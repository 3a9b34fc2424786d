import {
  inEachLanguage,
  LANGUAGES,
  type Message,
  type Messages,
  type Value as SaidValue,
  type Translated,
  translated,
  type Values,
} from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { crc32 } from '../checksum.ts';
import { same } from '../data.ts';
import { TEXT } from '../explain/describe.ts';
import type { WrittenWords } from './format.ts';
import { formulaIn } from './formula.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import type { Scope } from './scope.ts';
import { parseHoles } from './syntax.ts';
import { type Formula, readsOf, type Slots, type Value, type Variable } from './values.ts';

/** A text of the author's, with its formulas turned into a message's placeholders. */
export interface Sentence {
  readonly message: Translated;
  readonly reads: ReadonlySet<Variable>;
  readonly secret: boolean;
  values(slots: Slots): Values;
}

/** Either language serves for the other. */
export function inBoth(words: WrittenWords): Translated {
  if (typeof words === 'string') return { en: words, it: words };
  const { en = words.it, it = words.en } = words;
  if (en === undefined || it === undefined) throw new Refusal(FAULTS.noWords);
  return { en, it };
}

/** Text as ICU must have it to leave it alone. */
export function escaped(text: string): string {
  return text.replaceAll("'", "''").replace(/[{}][{}']*/g, "'$&'");
}

/** A message without a brace is not read as ICU at all. */
export function literally(words: WrittenWords): Translated {
  const both = inBoth(words);
  return translated((language) => (both[language].includes('{') ? escaped(both[language]) : both[language]));
}

/** The messages of one rulebook, gathered as it is compiled. */
export class Words {
  readonly secret: Record<string, Message> = {};
  readonly open: Record<string, Message> = {};
  readonly #translations = new Map<string, Translated>();

  /** A message that the engine finds by its id, such as `field.NAME`. One id has one wording. */
  define(id: string, message: Translated): void {
    if (this.secret[id] && !same(this.secret[id], message))
      throw new Refusal(FAULTS.reworded, { name: id.slice(id.indexOf('.') + 1) });
    this.secret[id] = message;
  }

  /** Whether that id has other words already. */
  differs(id: string, words: WrittenWords | undefined): boolean {
    return words !== undefined && id in this.secret && !same(this.secret[id], literally(words));
  }

  label(id: string, words: WrittenWords | undefined): void {
    if (words !== undefined) this.define(id, literally(words));
  }

  translate(word: string, words: WrittenWords): void {
    this.label(`word.${word}`, words);
    this.#translations.set(word, inBoth(words));
  }

  /** The id follows from the text, so the history never takes its Italian from another sentence after an edit. */
  idOf(message: Translated, open = false): string {
    const messages: Record<string, Message> = open ? this.open : this.secret;
    let id = `${open ? 'says' : 'notes'}-${crc32(`${message.en}\n${message.it}`).toString(36)}`;
    while (messages[id] && !same(messages[id], message)) id += '-';
    messages[id] = message;
    return id;
  }

  /** `given` are the placeholders that the engine fills in. */
  sentence(words: WrittenWords, scope: Scope, given: readonly string[] = []): Sentence {
    const both = inBoth(words);
    const formulas = new Map<string, Formula>();
    const message = translated((language) => {
      const text = both[language];
      const written = LANGUAGES.find((each) => typeof words !== 'string' && words[each] === text);
      return within(written ? [written] : [], () => {
        const { texts, holes } = parseHoles(text);
        // Each can add a whole text to the log, as a statement can.
        scope.spend('statements', holes.length / LANGUAGES.length);
        const placeholders = holes.map(([start, end]) => {
          const source = text.slice(start, end).trim();
          if (given.includes(source) && !scope.find(source)) return `{${source}}`;
          formulas.set(source, formulaIn(text, scope, start, end));
          return `{v${[...formulas.keys()].indexOf(source)}}`;
        });
        return holes.length === 0
          ? text
          : texts.map((each, at) => escaped(each) + (placeholders[at] ?? '')).join('');
      });
    });
    const parts = [...formulas.values()];
    return {
      message,
      reads: readsOf(parts),
      secret: parts.some(({ secret }) => secret),
      values: (slots) =>
        Object.fromEntries(parts.map(({ value }, at) => [`v${at}`, this.said(value(slots))])),
    };
  }

  /** A value as it stands in a sentence. */
  said(value: Value): SaidValue {
    if (typeof value === 'number') return value;
    if (typeof value === 'boolean') return inEachLanguage(value ? TEXT.yes : TEXT.no);
    const words = [value].flat().map(String);
    return translated((language) => {
      const text = words.map((word) => this.#translations.get(word)?.[language] ?? word).join(', ');
      if (text.length > LIMITS.text) return `${[...text].slice(0, LIMITS.text).join('')}…`;
      return typeof value === 'string' ? text : text || '—';
    });
  }

  get all(): { messages: Messages; openMessages: Messages } {
    return { messages: this.secret, openMessages: this.open };
  }
}
