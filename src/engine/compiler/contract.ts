import * as z from 'zod';
import { type Data, mapValues } from '../data.ts';
import type { MomentName, RulebookDefinition } from '../rulebook/definition.ts';
import { Declarations } from './declarations.ts';
import { defaulted } from './fields.ts';
import type { Written } from './format.ts';
import { Handlers, type Program } from './handlers.ts';
import { evaluator } from './instructions.ts';
import { momentsOf } from './moments.ts';
import { declareReadings, readingsOf } from './readings.ts';
import { screensOf } from './screens.ts';
import { Sheet } from './sheet.ts';
import { type Formula, readsOf, type Variable } from './values.ts';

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

/** What a rulebook in code would declare to play the same. */
export function contractOf(written: Written): { definition: RulebookDefinition<Data>; compiled: Compiled } {
  const declared = new Declarations(written);
  const { faults } = declared.scope;
  const formulas = declareReadings(declared);
  const sheet = new Sheet(declared);
  const readings = readingsOf(declared, formulas);
  const is = faults.each('is', written.is, (each) => declared.formulaFrom(['sheet'], each, 'flag'));
  const initiative = faults.at(['initiative'], () =>
    declared.formulaFrom(['sheet'], written.initiative ?? 0, 'number'),
  );
  const handlers = new Handlers(declared, sheet);
  const effects = written.effects && handlers.effects(written.effects);
  const steps = faults.each('steps', written.steps, (step, name) => handlers.step(step, name));
  const moments = momentsOf(declared, sheet, handlers, Object.values(steps), is.dead);
  const screens = screensOf(declared);
  for (const part of ['title', 'about'] as const)
    faults.at([part], () => declared.words.label(part, written[part]));
  faults.throwAny();

  const { name, credit, replaces, phase, restDay, examples, columns, questions } = written;
  const settings = {
    ...mapValues(declared.settings, (field) =>
      defaulted(field).meta({ ...(field.written.standIn && { standIn: true }) }),
    ),
    ...mapValues(declared.tables, ({ schema }) => schema),
  };
  const definition = {
    ...{ name, credit, replaces, phase, restDay, examples, columns, effects, screens },
    ...sheet.schemas,
    ...declared.words.all,
    settings: Object.keys(settings).length > 0 ? z.object(settings) : undefined,
    kept: written.encounter && mapValues(declared.encounter, ({ start }) => start),
    initiative: initiative && written.initiative !== undefined ? evaluator(initiative) : undefined,
    is: mapValues(is, (formula) => evaluator(formula)),
    status: mapValues(readings, ({ reading }) => reading),
    actions: mapValues(steps, ({ handler }) => handler),
    moments: mapValues(moments, ({ handler }) => handler),
    questions: questions && (() => questions),
  };
  const compiled: Compiled = {
    written,
    fields: Object.values(declared.sheet).map(({ variable }) => variable),
    completed: (values, settings) => sheet.completed(values, settings),
    readings: mapValues(readings, ({ formula }) => formula),
    standing: readsOf(Object.values(is)),
    steps: mapValues(steps, ({ program }) => program),
    moments: mapValues(moments, ({ program }) => program),
  };
  return { definition: definition as RulebookDefinition<Data>, compiled };
}
