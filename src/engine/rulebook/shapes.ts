import * as z from 'zod';
import { fold, nearest, quotable } from '../../language/loose.ts';
import type { Message } from '../../language/message.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { isRecord } from '../data.ts';
import { FAULTS, SHAPES } from './messages.ts';

/** Refuses a part of a declaration that is not what it should be. Code is read strictly, unlike a script. */
export type Shape = (value: unknown) => void;

export function shape(wanted: Message, fits: (value: unknown) => boolean): Shape {
  return (value) => {
    if (!fits(value)) throw new Refusal(wanted);
  };
}

export const aFunction = shape(SHAPES.function, (value) => typeof value === 'function');
export const aFlag = shape(SHAPES.flag, (value) => typeof value === 'boolean');
export const aText = shape(SHAPES.text, (value) => typeof value === 'string');
export const aSchema = shape(SHAPES.schema, (value) => value instanceof z.ZodType);
export const anObject = shape(SHAPES.object, isRecord);
export const anything: Shape = () => {};

export function oneOf(options: readonly string[]): Shape {
  return (value) => {
    if (typeof value === 'object') aText(value);
    const typed = String(value);
    if (options.includes(typed)) return;
    const near = nearest(typed, options);
    throw new Refusal(FAULTS.unknown, {
      typed: quotable(typed),
      near: near !== undefined,
      options: near ?? options.join(', '),
    });
  };
}

export function listOf(item: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) throw new Refusal(SHAPES.list);
    mapWithin([], [...value], item);
  };
}

export function mapOf(key: Shape, item: Shape): Shape {
  return (value) => {
    anObject(value);
    for (const [name, each] of Object.entries(value as object)) {
      within([name], () => {
        key(name);
        item(each);
      });
    }
  };
}

/** An object with these parts and no others. */
export function group(required: Record<string, Shape>, optional: Record<string, Shape> = {}): Shape {
  const parts = { ...required, ...optional };
  const known = mapOf(oneOf(Object.keys(parts)), anything);
  return (value) => {
    known(value);
    for (const [name, fits] of Object.entries(parts)) {
      const part = (value as Record<string, unknown>)[name];
      if (part !== undefined) within([name], () => fits(part));
      else if (name in required) throw new Refusal(FAULTS.missing, { name });
    }
  };
}

function named(wanted: Message, pattern: RegExp): Shape {
  return (name) => {
    if (typeof name !== 'string' || !pattern.test(name)) throw new Refusal(wanted);
    // Every object has a `constructor`, so everyone would seem to have that sheet.
    if (name in Object.prototype) throw new Refusal(FAULTS.reserved, { name });
  };
}

export const aDashedName = named(SHAPES.dashedName, /^(?=.{1,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/);
export const aName = named(SHAPES.name, /^\p{L}[\p{L}\d_-]*$/u);

/** What every command takes. */
const GLOBAL_OPTIONS = ['campaign', 'lang', 'json', 'seed', 'rulebook', 'help', 'version'];

/** The name of a field that becomes an option of a command, which has `taken` already. */
export function anOptionName(taken: readonly string[]): Shape {
  const reserved = [...GLOBAL_OPTIONS, ...taken];
  return (name) => {
    aName(name);
    if (reserved.includes(fold(String(name)))) throw new Refusal(FAULTS.reserved, { name: String(name) });
  };
}

export const aSaid: Shape = (value) => aText(Array.isArray(value) ? value[0] : value);

const inLanguages = group({ en: aText }, { it: aText });
export const aMessage: Shape = (value) => (isRecord(value) ? inLanguages(value) : aText(value));
