/** Runs the reports and forecasts that rulebooks declare. */
import type { Data } from '../engine/data.ts';
import type { Rulebook, Scalar } from '../engine/rulebook/definition.ts';
import { causeOf } from '../engine/rulebook/misuse.ts';
import { choicesOf, type Lab, type ReportDefinition, type ReportKind } from '../engine/rulebook/parts/lab.ts';
import { aCell, aReport, type Cell, type OddsReport } from '../engine/rulebook/parts/report.ts';
import { aText, group, type Shape, shape } from '../engine/rulebook/shapes.ts';
import { changedSettings, settingsDeclaredBy, settingsOf } from '../engine/state/settings.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { Refusal } from '../language/refusal.ts';
import { ask, compare } from '../odds/index.ts';
import type { Odds } from '../odds/odds.ts';
import { scriptOf } from '../script/script.ts';
import { settingsNote } from './report/settings.ts';
import type { Wording } from './wording.ts';

export const UNUSABLE = {
  en: '“{name}” returned something unusable from {part}{at}: {cause}',
  it: '“{name}” ha restituito un valore inutilizzabile da {part}{at}: {cause}',
};
export const PLAIN = { en: 'This must be a plain object.', it: 'Deve essere un oggetto semplice.' };

const aResult = shape(PLAIN, (value) => Object.prototype.toString.call(value) === '[object Object]');
const aForecast = group({ text: aText }, { chance: aCell });

/** What a rulebook's function has returned, if it has the shape that the contract asks for. */
function validated<T>(returned: T, fits: Shape, { name }: Rulebook, part: string): T {
  try {
    fits(returned);
    return returned;
  } catch (error) {
    const at = error instanceof Refusal && error.path.length > 0 ? ` (${error.path.join('.')})` : '';
    throw new Refusal(UNUSABLE, { name, part, at, cause: causeOf(error) });
  }
}

/** Its questions start from `from`. */
export function labFor(book: Rulebook, from: State, words: Wording): Lab {
  const { rules, language } = words;
  return {
    name: book.name,
    settings: settingsOf(book, from.scene),
    ask(question, options) {
      const [script, how] = [scriptOf(question), { ...options, from }];
      const [first, ...others] = script.vary
        ? compare(script, rules, how).variants
        : [ask(script, rules, how)];
      return [first as Odds, ...others];
    },
    say: (id, values) => rules.catalog.say(`${book.name}.${id}`, language, values),
    chance: (chance, options) => words.chance(chance, options),
    mean: (value) => words.mean(value),
    value: (value) => words.value(value),
  };
}

interface SolvedReport {
  readonly json: object;
  report(): OddsReport;
  question(): Data | undefined;
}

/** `given` are its fields, and `set` the settings that the GM has set, if it follows a campaign that has any. */
export function solveReport(
  book: Rulebook,
  kind: ReportKind,
  given: Data,
  words: Wording,
  set?: Data,
): SolvedReport {
  const { reports = {} } = book;
  const { solve, word, question } = reports[kind] as ReportDefinition;
  const overrides = settingsDeclaredBy(book).flatMap(({ name }) =>
    given[name] === undefined ? [] : [[name, given[name]]],
  );
  const settings = changedSettings([book], {
    settings: { [book.name]: { ...set, ...Object.fromEntries(overrides) } },
  });
  const lab = labFor(book, { ...EMPTY_STATE, scene: { ...EMPTY_STATE.scene, settings } }, words);
  const result = validated(solve(lab, given), aResult, book, `reports.${kind}.solve`);
  return {
    json: set ? { ...result, settings } : result,
    report() {
      const content = validated(word(lab, given, result), aReport, book, `reports.${kind}.word`);
      const notes = [...(content.notes ?? []), ...(kind === 'odds' ? [settingsNote(settings, words)] : [])];
      return { ...content, language: words.language, lead: content.lead ?? [], notes };
    },
    question: () => question && validated(question(lab, given), aResult, book, `reports.${kind}.question`),
  };
}

/** A card's forecast, or a form's for one option of its field. */
export interface DeclaredForecast {
  readonly option?: Scalar;
  readonly label: string;
  readonly text: string;
  readonly chance?: Cell;
}

/** For the one character in `from`. */
export function declaredForecasts(
  book: Rulebook,
  place: string,
  from: State,
  words: Wording,
): DeclaredForecast[] {
  const [lab, who] = [labFor(book, from, words), from.characters[0]?.name ?? ''];
  const form = choicesOf(book.actions).get(place);
  return (form?.options ?? [undefined]).flatMap((option) => {
    const found = book.forecasts?.[place]?.solve(lab, who, option);
    const label = form?.type === 'die' ? `d${option}` : words.value(option ?? null).text;
    return found ? { option, label, ...validated(found, aForecast, book, `forecasts.${place}.solve`) } : [];
  });
}
