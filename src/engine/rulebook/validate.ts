import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, isRecord } from '../data.ts';
import { CHOICE_FAULTS } from '../messages/choices.ts';
import { fieldsOf, formOf } from '../schema/form.ts';
import { essentialsOf } from './defaults.ts';
import { MOMENTS, OTHERS, type RulebookDefinition, SHARED_WORDS } from './definition.ts';
import type { Link } from './link.ts';
import { FAULTS, SHAPES } from './messages.ts';
import { cellFields, EXCHANGE_PARTS } from './parts/exchange.ts';
import { choicesOf, LAB_PARTS, validateQuestions } from './parts/lab.ts';
import { screensOf } from './parts/validate-screens.ts';
import {
  aDashedName,
  aFlag,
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
  oneOf,
  type Shape,
  shape,
} from './shapes.ts';
import { DRAWINGS } from './terms.ts';

type Definition = RulebookDefinition<Data>;

/** The moments whose step can take a rulebook's fields. */
export const STEP_OF_MOMENT = {
  encounterStart: 'encounter-start',
  dayEnd: 'end-day',
  sessionEnd: 'between-sessions',
} as const;

/** The moments that everyone in a battle is there to see. */
const WITNESSED = ['roundStart', 'turnStart', 'turnEnd'];

const aDottedName: Shape = (value) => String(value).split('.').forEach(aName);
/** Every step has these already, in a script or on the command line. */
const aFieldName = anOptionName(['do', 'who', 'if', 'dice', 'expect', 'ask', 'yes']);

const messages = mapOf(anything, aMessage);

const longReading = group(
  { read: aFunction },
  {
    open: aFlag,
    values: listOf(aText),
    show: oneOf(DRAWINGS),
    better: oneOf(['lower', 'higher']),
    heals: aFlag,
    pending: aFunction,
    max: aFunction,
  },
);
const readings = mapOf(aDottedName, (value) => (isRecord(value) ? longReading(value) : aFunction(value)));

const rule: Shape = (value) => (Array.isArray(value) ? listOf(aFunction)(value) : aFunction(value));
const namedSchemas = mapOf(aFieldName, aSchema);
const fields: Shape = (value) => {
  if (value instanceof z.ZodType) throw new Refusal(SHAPES.fields);
  namedSchemas(value);
};
const others = group({ who: oneOf(OTHERS), rule: aFunction }, { refuse: aFunction });
const HANDLER = { fields, prepare: aFunction, refuse: aFunction, keep: aFunction, others };
const action = group(
  { rule },
  {
    ...HANDLER,
    who: oneOf(['named', 'optional', 'everyone']),
    needs: oneOf(['encounter', 'battle']),
    only: oneOf(['living', 'able']),
    common: aFlag,
    givesWay: aFlag,
    decidesDeath: aFlag,
    saves: aFunction,
    offer: aFunction,
    example: aText,
  },
);
const moment = group({ rule }, { ...HANDLER, kinds: mapOf(aName, anObject) });

const anObjectSchema = shape(
  SHAPES.objectSchema,
  (value) => value instanceof z.ZodType && formOf(value).type === 'group',
);
const settings: Shape = (value) => {
  if (!(value instanceof z.ZodObject)) throw new Refusal(SHAPES.objectSchema);
  for (const [name, field] of Object.entries(value.shape)) {
    if (name === 'standIns') throw new Refusal(FAULTS.reserved, { name }, [name]);
    if (!(field instanceof z.ZodDefault)) throw new Refusal(FAULTS.noDefault, {}, [name]);
  }
};

const rulebook = group(
  { name: aDashedName, sheet: anObjectSchema, status: readings, actions: mapOf(aDashedName, action) },
  {
    credit: aText,
    replaces: aDashedName,
    givesWay: aFlag,
    version: shape(SHAPES.version, (value) => Number.isInteger(value) && Number(value) >= 1),
    upgrade: aFunction,
    upgradeSettings: aFunction,
    upgradeKept: aFunction,
    setup: anObjectSchema,
    setupOf: aFunction,
    settings,
    kept: anything,
    phase: aName,
    initiative: aFunction,
    examples: listOf(aText),
    key: aFunction,
    beyondKey: listOf(anything),
    copy: aFunction,
    is: mapOf(oneOf(SHARED_WORDS), aFunction),
    details: readings,
    effects: aFunction,
    moments: mapOf(oneOf(MOMENTS), moment),
    messages,
    openMessages: messages,
    screens: anObject,
    ...LAB_PARTS,
    ...EXCHANGE_PARTS,
  },
);

export function validateRulebook(definition: Definition): void {
  rulebook(definition);
  const { status, beyondKey = [], version = 1, upgrade } = definition;
  const names = Object.keys(status);
  within(['beyondKey'], () => listOf((each) => [each].flat().forEach(oneOf(names)))(beyondKey));
  const parent = names.find((name) => names.some((other) => other.startsWith(`${name}.`)));
  if (parent) throw new Refusal(FAULTS.nested, { name: parent }, ['status', parent]);
  if (version > 1 && !upgrade) throw new Refusal(FAULTS.noUpgrade, { version }, ['version']);
  within(['moments'], () => validateMoments(definition));
  for (const [name, { fields = {}, others }] of Object.entries(definition.actions)) {
    if (others && others.who in fields)
      throw new Refusal(FAULTS.reserved, { name: others.who }, ['actions', name, 'fields', others.who]);
  }
  validateParts(definition);
}

/** Those that name the rulebook's own fields, steps and kinds of day. */
function validateParts(definition: Definition): void {
  const { columns, screens, restDay, moments, forecasts, actions } = definition;
  const cells = cellFields(definition).map(({ names }) => names.join('.'));
  within(['columns'], () => mapOf(oneOf(cells), anything)(columns ?? {}));
  within(['screens'], () => screensOf(definition)(screens ?? {}));
  validateQuestions(definition);
  if (restDay) within(['restDay'], () => oneOf(Object.keys(moments?.dayEnd?.kinds ?? {}))(restDay));
  if (forecasts)
    within(['forecasts'], () => mapOf(oneOf(['card', ...choicesOf(actions).keys()]), anything)(forecasts));
}

function validateMoments(definition: Definition): void {
  const { moments = {}, sheet, setupOf, is } = definition;
  for (const [name, { fields, prepare, others }] of Object.entries(moments)) {
    if (others && (others.who === 'target' || !WITNESSED.includes(name)))
      throw new Refusal(CHOICE_FAULTS.notHere, { options: WITNESSED.join(', ') }, [name, 'others']);
    if (fields && !(name in STEP_OF_MOMENT)) {
      const options = Object.keys(STEP_OF_MOMENT).join(', ');
      throw new Refusal(FAULTS.noFields, { options }, [name, 'fields']);
    }
    if (
      name === 'dayEnd' &&
      (prepare || Object.values(fields ?? {}).some((each) => formOf(each).type === 'amount'))
    )
      throw new Refusal(FAULTS.daily, {}, [name]);
  }
  const restarts = !moments.duplication || (is?.dead && !moments.revival);
  const lost = restarts && !setupOf && essentialsOf(definition).find((field) => !fieldsOf(sheet)[field]);
  if (lost) throw new Refusal(FAULTS.noRestart, { name: lost });
}

const link = group(
  { name: aName, title: aMessage, because: aMessage, on: mapOf(anything, aFunction) },
  {
    always: aFlag,
    words: messages,
    questions: aFunction,
    joins: listOf(aDashedName),
    chooses: mapOf(aName, group({ title: aMessage, from: aDottedName, default: aText })),
  },
);

export function validateLink(definition: Link): void {
  link(definition);
  validateQuestions(definition);
}
