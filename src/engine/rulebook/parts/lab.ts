import type { Message, Values } from '../../../language/message.ts';
import { within } from '../../../language/refusal.ts';
import type { Data } from '../../data.ts';
import type { Catalog } from '../../explain/catalog.ts';
import { type Form, formOf } from '../../schema/form.ts';
import {
  aFunction,
  aMessage,
  aName,
  anObject,
  anOptionName,
  anything,
  aSchema,
  aText,
  group,
  listOf,
  mapOf,
  type Shape,
} from '../shapes.ts';
import type { Context, Fields, Given, Scalar, Settled } from '../terms.ts';
import type { Cell, ReportContent } from './report.ts';

/** What the contract promises of a question's odds. */
export interface LabOdds {
  readonly answers: readonly { values: readonly { value: Scalar; chance: number }[]; mean?: number }[];
  readonly rounds: { mean: number | null; median: number | null; p90: number | null };
  readonly endings: readonly { chance: number; rounds: number | null; counts: readonly (number | null)[] }[];
  readonly endless: number;
  readonly standIn?: true;
}

/** What a report or a forecast is handed, to ask questions and to word the figures. */
export interface Lab<Settings = Data> {
  /** The name that the rulebook was loaded under. */
  readonly name: string;
  readonly settings: Settled<Settings>;
  /** The odds of each variant of a question, of which there is one if nothing varies. */
  ask(question: Data, options?: { percentiles?: boolean; findStandIns?: boolean }): [LabOdds, ...LabOdds[]];
  say(id: string, values?: Values): string;
  /** `rest` is the chance of everything else, which tells a near certainty from a certainty. */
  chance(chance: number, options?: { digits?: number; rest?: number }): Cell;
  mean(value: number | null | undefined): Cell;
  value(value: Scalar): Cell;
}

export interface ReportDefinition<F = Fields, Result = object, Settings = Data> {
  /** Its options and controls. One that has the name of a setting sets it. */
  readonly fields?: F;
  /** The figures, as `--json` prints them. */
  solve(lab: Lab<Settings>, given: Given<F>): Result;
  word(lab: Lab<Settings>, given: Given<F>, result: Result): ReportContent;
  /** For a table: the same as an ordinary question, which the lab screen offers to edit. */
  question?(lab: Lab<Settings>, given: Given<F>): Data;
}

export interface ForecastDefinition<Sheet, Settings = Data> {
  when?(sheet: Sheet, context: Context<Settings>): boolean;
  /** Its questions start from a campaign of `who` alone. On a form, it is run for each `option` of the field. */
  solve(lab: Lab<Settings>, who: string, option?: Scalar): { text: string; chance?: Cell } | undefined;
}

/** Ready-made questions by their names. The function is given the name that the rulebook was loaded under. */
export type ReadyMade = (name: string) => Readonly<Record<string, Data & { readonly title: Message }>>;

export type ReportKind = 'odds' | 'table';

/** What a rulebook declares for the lab. */
export interface LabParts<Sheet, Settings> {
  readonly questions?: ReadyMade;
  /** `scarbook odds NAME`, under the campaign's settings; and `scarbook table NAME`, which the lab screen shows too. */
  readonly reports?: { readonly [Kind in ReportKind]?: ReportDefinition<Fields, object, Settings> };
  /** By their place: `card`, or `ACTION.FIELD` for a choice in a step's form. */
  readonly forecasts?: Readonly<Record<string, ForecastDefinition<Sheet, Settings>>>;
  /** The kind of day that Camp tries as undisturbed rest. It is `rest` unless this says otherwise. */
  readonly restDay?: string;
}

/** What a report is called in lists. */
export function reportTitle(rulebook: string, kind: ReportKind, catalog: Catalog): Message {
  return catalog.find(`${rulebook}.report.${kind}`) ?? catalog.find(`${rulebook}.title`) ?? rulebook;
}

/** `odds` and `table` have these options already. */
const fields = mapOf(anOptionName(['svg', 'csv', 'simulate']), aSchema);
const report = (more = {}): Shape => group({ solve: aFunction, word: aFunction }, { fields, ...more });

const objects = listOf(anObject);
const loop = group({ steps: objects }, { until: objects, count: objects, rounds: anything });
const question = group(
  { title: aMessage, characters: objects, ask: objects },
  {
    settings: mapOf(anything, anObject),
    start: objects,
    steps: objects,
    repeat: loop,
    fight: (value) => (Array.isArray(value) ? objects : loop)(value),
    rounds: anything,
    policy: objects,
    vary: objects,
    aim: anObject,
  },
);

export const LAB_PARTS: Readonly<Record<string, Shape>> = {
  questions: aFunction,
  restDay: aText,
  reports: group({}, { odds: report(), table: report({ question: aFunction }) }),
  forecasts: mapOf(anything, group({ solve: aFunction }, { when: aFunction })),
};

type Actions = Readonly<Record<string, { readonly fields?: Fields }>>;

/** The fields that a forecast can stand beside, by `ACTION.FIELD`: those that are one of a list. */
export function choicesOf(actions: Actions): Map<string, Form & { options: Scalar[] }> {
  const forms = Object.entries(actions).flatMap(([action, { fields = {} }]) =>
    Object.entries(fields).map(([field, schema]) => [`${action}.${field}`, formOf(schema)] as const),
  );
  return new Map(forms.filter(([, form]) => 'options' in form) as [string, Form & { options: Scalar[] }][]);
}

/** Only their outline. What they ask is validated when it is asked, as a file's is. */
export function validateQuestions({ name, questions }: { name: string; questions?: ReadyMade }): void {
  within(['questions'], () => mapOf(aName, question)(questions ? questions(name) : {}));
}
