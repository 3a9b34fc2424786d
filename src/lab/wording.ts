import { Describer } from '../engine/explain/describe.ts';
import type { Scalar } from '../engine/rulebook/definition.ts';
import type { Cell } from '../engine/rulebook/parts/report.ts';
import type { Rules } from '../engine/rules.ts';
import { BETWEEN_WORDS, findField } from '../engine/state/status.ts';
import { capitalised, format, type Language, type Message, type Values } from '../language/message.ts';
import { unlessRefused } from '../language/refusal.ts';
import type { Interval } from '../odds/odds.ts';
import { brief, decimal, isCertain, percent } from './show/numbers.ts';

const NOTHING: Cell = { text: '—', value: null };
export const NAMES = {
  en: '{first}{others, plural, =0 {} one {, {second}} other { and # others}}',
  it: '{first}{others, plural, =0 {} one {, {second}} other { e altri # personaggi}}',
};
export const HOW_MANY = { en: '{list} (how many)', it: '{list} (numero)' };
const WITHIN: Record<Language, (group: string, field: string) => string> = {
  en: (group, field) => `${group} ${uncapitalised(field)}`,
  it: (group, field) => `${field} (${group})`,
};

/** Puts fields, values and figures into one language. It knows them only through what the rulebooks declare. */
export class Wording {
  readonly rules: Rules;
  readonly language: Language;

  constructor(rules: Rules, language: Language) {
    this.rules = rules;
    this.language = language;
  }

  say(message: Message, values?: Values): string {
    return format(message, this.language, values);
  }

  /** "Ada, Ivo", or "Ada and 5 others" */
  names([first = '', ...others]: readonly string[]): string {
    return this.say(NAMES, { first, second: others[0] ?? '', others: others.length });
  }

  step(name: string): string {
    return this.rules.stepLabel(name, this.language);
  }

  /** A field of a status, a sheet or the settings: `body.head.cuts` is "Head cuts". */
  field(path: string): string {
    const { catalog, rulebooks } = this.rules;
    const found = unlessRefused(() => findField(path, rulebooks));
    if (found?.book && found.part) {
      const [list, { word }] = [this.field(found.part.of), found.part];
      return word ? `${list}: ${catalog.word(word, this.language)}` : this.say(HOW_MANY, { list });
    }
    if (found && !found.book && found.group) {
      const { group, name = '' } = found;
      const time = group.endsWith('Left') && this.field(group);
      return time ? `${capitalised(name)} (${uncapitalised(time)})` : capitalised(name);
    }
    return this.own('reading', path) ?? this.storedField(path);
  }

  /** The message `OWNER.KIND.REST` for the path `OWNER.REST`, if its rulebook has written one. */
  own(kind: 'reading' | 'becomes', path: string): string | undefined {
    const message = this.rules.catalog.find(path.replace('.', `.${kind}.`));
    return message === undefined ? undefined : this.say(message);
  }

  /** A value of a sheet or the settings, even where a reading has its name. */
  storedField(path: string): string {
    const { catalog } = this.rules;
    const [owner = '', ...parts] = path.includes('.') ? path.split('.') : ['core', path];
    const whole = parts.join('.');
    return (catalog.find(`${owner}.field.${whole}`) ? [whole] : parts)
      .map((part) => catalog.label(owner, 'field', part, this.language))
      .reduceRight((field, group) => WITHIN[this.language](group, field));
  }

  /** Given the status `field` that holds it, a word has the meaning that its rulebook gives it. */
  value(value: Scalar, field = 'core'): Cell {
    if (value === null) return NOTHING;
    if (typeof value === 'number') return { text: brief(value, this.language, 6), value };
    const describer = new Describer(this.rules.catalog, field.split('.')[0] as string);
    const told = (each: Scalar): string => describer.value(each)[this.language];
    // A list comes as one text, whose words are translated one by one.
    const list = typeof value === 'string' && told(value) === value;
    return { text: list ? value.split(BETWEEN_WORDS).map(told).join(BETWEEN_WORDS) : told(value), value };
  }

  /** Sorts a status field's values: words as its rulebook lists them, and anything else in rising order. */
  order(path: string): (a: Scalar, b: Scalar) => number {
    const field = unlessRefused(() => findField(path, this.rules.rulebooks));
    const listed: readonly Scalar[] = (field?.book && field.reading.values) ?? [];
    return (a, b) =>
      listed.indexOf(a) - listed.indexOf(b) ||
      Number(a) - Number(b) ||
      String(a).localeCompare(String(b), 'en', { numeric: true });
  }

  /** `rest` is the chance of everything else, which tells a near certainty from a certainty. */
  chance(chance: number, { interval, rest = 0, digits = 1 }: ChanceOptions = {}): Cell {
    const text = percent(chance, this.language, digits, isCertain(chance) && rest === 0);
    if (!interval) return { text, value: chance };
    // A bound is rounded outward, so that it never claims more than the sample shows.
    const [low, high] = [Math.floor(interval[0] * 1000), Math.ceil(interval[1] * 1000 - 1e-9)];
    const range = [low, high].map((bound) => decimal(bound / 10, this.language, 1)).join('–');
    return { text, value: chance, margin: { text: `${range}%`, interval } };
  }

  /** A chance at the table that is known to fall short of certainty. */
  uncertain(chance: number): string {
    return this.chance(chance, { digits: 0, rest: 1 }).text;
  }

  mean(value: number | null | undefined, interval?: Interval): Cell {
    if (value === null || value === undefined) return NOTHING;
    const shown = (each: number): string => decimal(each, this.language, 2);
    return {
      text: shown(value),
      value,
      ...(interval && { margin: { text: interval.map(shown).join('–'), interval } }),
    };
  }
}

interface ChanceOptions {
  readonly interval?: Interval;
  readonly rest?: number;
  readonly digits?: number;
}

/** "Deep cuts" inside a phrase; "HP" stays as it is. */
export function uncapitalised(label: string): string {
  return label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}
