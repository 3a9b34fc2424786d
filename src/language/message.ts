import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** ICU message text. A bare string is English, which also serves a language that has no text of its own. */
export type Message = string | { readonly en: string; readonly it?: string };
export type Messages = Readonly<Record<string, Message>>;

/** A name that is translated where a rulebook knows it and shown as typed elsewhere. */
export interface Word {
  readonly word: string;
}
/** Text that is already in each language. */
export type Translated = Readonly<Record<Language, string>>;
export type Value = string | number | boolean | Word | Translated;
export type Values = Readonly<Record<string, Value>>;

const compiled: Record<Language, Map<string, IntlMessageFormat>> = { en: new Map(), it: new Map() };

export function wording(message: Message, language: Language): string {
  return typeof message === 'string' ? message : (message[language] ?? message.en);
}

export function format(
  message: Message,
  language: Language,
  values: Values = {},
  translate: (word: string) => string = (word) => word,
): string {
  const text = wording(message, language);
  if (!text.includes('{')) return text;
  let formatter = compiled[language].get(text);
  if (!formatter) {
    formatter = new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
    compiled[language].set(text, formatter);
  }
  const plain: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value !== 'object') plain[name] = printable(value, language);
    else plain[name] = 'word' in value ? translate(value.word) : value[language];
  }
  return String(formatter.format(plain));
}

/** Counts stay numbers, for plural rules; the rest take a true minus sign and the language's decimal mark. */
function printable(value: string | number | boolean, language: Language): string | number {
  if (typeof value !== 'number') return String(value);
  if (Number.isInteger(value) && value >= 0) return value;
  const text = String(value).replace('-', '−');
  return language === 'it' ? text.replace('.', ',') : text;
}

/** A modifier as a sheet prints it: +1, 0, −2. */
export function signed(modifier: number): string {
  return modifier > 0 ? `+${modifier}` : String(modifier).replace('-', '−');
}

/** The language of a tag such as `it-CH` or `it_IT.UTF-8`; English for any that we do not speak. */
export function languageOf(tag: string | undefined): Language {
  return LANGUAGES.find((language) => tag?.toLowerCase().split(/[^a-z]/)[0] === language) ?? 'en';
}

export function translated(say: (language: Language) => string): Translated {
  return { en: say('en'), it: say('it') };
}

/** A message with its values, in each language. */
export function worded(message: Message, values?: Values): Translated {
  return translated((language) => format(message, language, values));
}

/** A message that has no placeholders, to stand inside another. */
export function inEachLanguage(message: Message): Translated {
  return translated((language) => wording(message, language));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
