import type { Cell, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Language } from '../../language/message.ts';

/** Sums of chances miss 1 by a rounding error. */
const SLACK = 1e-12;

export function isCertain(chance: number): boolean {
  return chance >= 1 - SLACK;
}

/** With exactly `digits` decimals, a true minus sign and the language's decimal mark. */
export function decimal(value: number, language: Language, digits = 0): string {
  const text = value.toFixed(digits).replace(/^-(?=[0.]*$)/, '');
  return text.replace('-', '−').replace('.', language === 'it' ? ',' : '.');
}

/** With as many decimals as it needs, up to `digits`. */
export function brief(value: number, language: Language, digits = 2): string {
  return decimal(value, language, digits).replace(/[.,]0*$|(?<=[.,]\d*[1-9])0+$/, '');
}

/** Only the impossible is 0%, and only the certain is 100%. `certain` overrules what rounding may have done. */
export function percent(chance: number, language: Language, digits = 1, certain = isCertain(chance)): string {
  const least = 10 ** -digits;
  if (chance <= 0) return '0%';
  if (certain) return '100%';
  if (chance * 100 < least) return `<${decimal(least, language, digits)}%`;
  if (chance * 100 > 100 - least) return `>${decimal(100 - least, language, digits)}%`;
  return `${decimal(chance * 100, language, digits)}%`;
}

export function cellText({ text, margin }: Cell): string {
  return margin ? `${text} (${margin.text})` : text;
}

export function factTexts({ facts = [] }: Figure): string[] {
  return facts.map(({ label, cell }) => `${label} ${cellText(cell)}`);
}
