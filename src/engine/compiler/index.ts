/** Turns a rulebook that is written as data into the same contract that code is written against. */
import * as z from 'zod';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import { type Data, mapValues } from '../data.ts';
import { defineRulebook } from '../rulebook/define.ts';
import type { Moment, MomentName, Rulebook, RulebookDefinition } from '../rulebook/definition.ts';
import { requireValidAfter } from '../rulebook/guard.ts';
import { Declarations } from './declarations.ts';
import { RulebookFaults, wellFormed } from './faults.ts';
import { defaulted } from './fields.ts';
import type { Written } from './format.ts';
import { Handlers, type Program } from './handlers.ts';
import { type Block, evaluator, variablesOf } from './instructions.ts';
import { declareReadings, readingsOf } from './readings.ts';
import { screensOf } from './screens.ts';
import { Sheet } from './sheet.ts';
import { branch } from './statements.ts';
import { constant, type Formula, readsOf, type Variable } from './values.ts';

export { RulebookFaults };

/** What is known of a rulebook because it is data: which values each part of it depends on. */
export interface Compiled {
  readonly written: Written;
  /** The fields of its sheet. */
  readonly fields: readonly Variable[];
  readonly completed: Sheet['completed'];
  readonly readings: Readonly<Record<string, Formula>>;
  /** What the shared words read. */
  readonly standing: ReadonlySet<Variable>;
  readonly steps: Readonly<Record<string, Program>>;
  readonly moments: Readonly<Partial<Record<MomentName, Program>>>;
}

const compiled = new WeakMap<Rulebook, Compiled>();

/** Undefined for a rulebook that is code. */
export function compiledOf(book: Rulebook): Compiled | undefined {
  return compiled.get(book);
}

/** Refuses with `RulebookFaults`. One that is `ours` ships with scarbook, and gives way to a GM's. */
export function compileRulebook(definition: unknown, { ours }: { ours?: true } = {}): Rulebook {
  // A test checks the shape of ours, so that every command need not.
  const written = ours ? (definition as Written) : wellFormed(definition);
  const book = new Declarations(written);
  const { faults } = book.scope;
  const formulas = declareReadings(book);
  const sheet = new Sheet(book);
  const readings = readingsOf(book, formulas);
  const is = faults.each('is', written.is, (each) => book.formulaFrom(['sheet'], each, 'flag'));
  const initiative = faults.at(['initiative'], () =>
    book.formulaFrom(['sheet'], written.initiative ?? 0, 'number'),
  );
  const handlers = new Handlers(book, sheet);
  const effects = written.effects && handlers.effects(written.effects);
  const steps = faults.each('steps', written.steps, (step, name) => handlers.step(step, name));
  const moments = momentsOf(book, sheet, handlers, Object.values(steps), is.dead);
  const screens = screensOf(book);
  for (const part of ['title', 'about'] as const)
    faults.at([part], () => book.words.label(part, written[part]));
  faults.throwAny();

  const { name, credit, replaces, phase, restDay, examples, columns, questions } = written;
  const settings = {
    ...mapValues(book.settings, (field) =>
      defaulted(field).meta({ ...(field.written.standIn && { standIn: true }) }),
    ),
    ...mapValues(book.tables, ({ schema }) => schema),
  };
  const contract = {
    ...{ name, credit, replaces, phase, restDay, examples, columns, effects, screens, givesWay: ours },
    ...sheet.schemas,
    ...book.words.all,
    settings: Object.keys(settings).length > 0 ? z.object(settings) : undefined,
    kept: written.encounter && mapValues(book.encounter, ({ start }) => start),
    initiative: initiative && written.initiative !== undefined ? evaluator(initiative) : undefined,
    is: mapValues(is, (formula) => evaluator(formula)),
    status: mapValues(readings, ({ reading }) => reading),
    actions: mapValues(steps, ({ handler }) => handler),
    moments: mapValues(moments, ({ handler }, moment) =>
      moment === 'revival' ? leavingAlive(handler, () => rulebook as Rulebook) : handler,
    ),
    questions: questions && (() => questions),
  };
  const rulebook: Rulebook | Refusal = orRefusal(() => defineRulebook(contract as RulebookDefinition<Data>));
  if (rulebook instanceof Refusal) throw asWritten(rulebook);
  compiled.set(rulebook, {
    written,
    fields: Object.values(book.sheet).map(({ variable }) => variable),
    completed: (values, settings) => sheet.completed(values, settings),
    readings: mapValues(readings, ({ formula }) => formula),
    standing: readsOf(Object.values(is)),
    steps: mapValues(steps, ({ program }) => program),
    moments: mapValues(moments, ({ program }) => program),
  });
  return rulebook;
}

/** A refusal from the contract, at the place where the file says the same. */
export function asWritten(refusal: Refusal): RulebookFaults {
  const [part, name, inner, ...rest] = refusal.path;
  const path = [part === 'actions' ? 'steps' : part, name, inner === 'fields' ? 'takes' : inner, ...rest];
  return new RulebookFaults([Object.assign(refusal, { path: path.filter((each) => each !== undefined) })]);
}

type CompiledMoment = ReturnType<Handlers['moment']>;

/** The moments that are written, and the three that every sheet needs. */
function momentsOf(
  { written, scope }: Declarations,
  sheet: Sheet,
  handlers: Handlers,
  steps: readonly { program: Program }[],
  dead: Formula = constant(false),
): Record<string, CompiledMoment> {
  const { duplication = {}, revival, correction, ...others } = written.moments ?? {};
  const ofPlay = scope.faults.each('moments', others, (each, name) =>
    handlers.moment(each, name as MomentName),
  );
  // What only `creation` sets is who someone is, and not what befell them.
  const { creation: _, ...later } = ofPlay;
  const blocks = [...steps, ...Object.values(later)].flatMap(({ program }) => [...program.blocks.values()]);
  const reset = sheet.reset(variablesOf(blocks.flat(), 'writes'));
  const first: Record<string, Block> = {
    duplication: duplication.reset === false ? [] : reset,
    revival: revival?.reset === false ? [] : [branch(dead, reset, [])],
    correction: sheet.withinBounds,
  };
  const bookkeeping = {
    duplication,
    ...((revival || written.is?.dead !== undefined) && { revival: revival ?? {} }),
    ...((correction || sheet.withinBounds.length > 0) && { correction: correction ?? {} }),
  };
  return {
    ...ofPlay,
    ...scope.faults.each('moments', bookkeeping, (each, name) =>
      handlers.moment(each, name as MomentName, first[name]),
    ),
  };
}

/** A revival that left the sheet saying `dead` would only seem to have worked. */
function leavingAlive(moment: Moment<Data>, book: () => Rulebook): Moment<Data> {
  const check = (sheet: Data): void => requireValidAfter(['moments', 'revival'], sheet, book());
  return { ...moment, rule: [moment.rule, check].flat() };
}
