import * as z from 'zod';
import { seededFaces } from '../dice/random.ts';
import { cached, type Data } from '../engine/data.ts';
import type { FieldMeta } from '../engine/schema/fields.ts';

type Schema = z.core.JSONSchema.JSONSchema & FieldMeta;

/** The default sides come first, so that a field that names a side finds one. */
const WORDS = ['party', 'foes', 'ash', 'salt'];
const AMOUNTS = [
  0,
  1,
  1,
  2,
  3,
  4,
  5,
  8,
  13,
  25,
  100,
  '1d4',
  '1d6',
  '2d6+1',
  '3d10',
  '1d6!',
  '4dF+1',
  '3d6kh2',
];
const DICE = [2, 4, 6, 8, 10, 12, 20];
/** How far a number goes where its schema sets no bound, or only one against slips. */
const FARTHEST = 1000;

const described = new WeakMap<z.ZodType, Schema>();

/** Seeded choices, and values that a schema is likely to take. */
export class Sampler {
  /** The names in each list setting, for the fields that are filled `from` one. */
  lists: Readonly<Record<string, readonly string[]>> = {};
  /** Who is in the campaign, for the fields that name `characters`. */
  characters: readonly string[] = [];
  readonly #faces;

  constructor(seed: number) {
    this.#faces = seededFaces(seed);
  }

  between(least: number, most: number): number {
    return least + this.#faces({ sides: most - least + 1, purpose: '' }) - 1;
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)] as T;
  }

  /** A value as a script would write it. Refinements are unknown here, so it may yet be refused. */
  written(schema: z.ZodType): unknown {
    const describe = (): Schema => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Schema;
    return this.#value(cached(described, schema, describe));
  }

  fields(fields: Readonly<Record<string, z.ZodType>>): Data {
    const given = Object.entries(fields).filter(([, schema]) => !schema.isOptional() || this.oneIn(2));
    return Object.fromEntries(given.map(([name, schema]) => [name, this.written(schema)]));
  }

  #value(schema: Schema | undefined): unknown {
    if (!schema) return this.between(0, 3);
    const options = schema.anyOf ?? schema.oneOf;
    if (options) return this.#value(this.pick(options) as Schema);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return this.pick(schema.enum);
    if (schema.kind === 'amount' || schema.kind === 'rollable') return this.pick(AMOUNTS);
    if (schema.table) return this.#table(schema);
    if (schema.characters) return this.oneIn(4) ? this.characters : [this.pick(this.characters)];
    if (schema.kind === 'die') return this.pick(DICE);
    switch (Array.isArray(schema.type) ? this.pick(schema.type) : schema.type) {
      case 'null':
        return null;
      case 'boolean':
        return this.oneIn(2);
      case 'string':
        return this.pick(this.lists[schema.from ?? ''] ?? WORDS);
      case 'integer':
        return this.#whole(schema);
      case 'number':
        return this.#whole(schema) + this.pick([0, 0, 0.5]);
      case 'array':
        return this.#list(schema);
      case 'object':
        return this.#group(schema);
      default:
        return schema.default ?? this.between(0, 3);
    }
  }

  /** Mostly small, as at the table, and now and then at either end. */
  #whole({ minimum = -FARTHEST, maximum = FARTHEST }: Schema): number {
    const least = Math.ceil(Math.max(minimum, Math.min(-FARTHEST, maximum)));
    const most = Math.floor(Math.min(maximum, Math.max(least, 0) + FARTHEST));
    if (most <= least) return minimum;
    if (this.oneIn(12)) return this.pick([least, most]);
    const reach = this.pick([2, 5, 5, 12, 30, 100]);
    const origin = Math.min(most, Math.max(least, 0));
    return this.between(
      Math.max(least, origin - (this.oneIn(3) ? reach : 0)),
      Math.min(most, origin + reach),
    );
  }

  /** Weights, since made-up ranges would hardly ever cover the dice. */
  #table({ properties }: Schema): Data {
    const row = (properties?.rows as Schema | undefined)?.items as Schema;
    const rows = Array.from({ length: this.between(2, 5) }, () => {
      const { from: _, to: __, ...rest } = this.#group(row);
      return { ...rest, weight: this.between(1, 6) };
    });
    return { rows };
  }

  #list({ prefixItems, items, minItems = 0, maxItems = Infinity }: Schema): unknown[] {
    if (prefixItems) return prefixItems.map((item) => this.#value(item as Schema));
    const length = Math.min(maxItems, minItems + this.between(0, 2));
    return Array.from({ length }, () => this.#value(items as Schema));
  }

  #group({ properties, required = [], propertyNames, additionalProperties, short }: Schema): Data {
    if (!properties) {
      const keys = (propertyNames as Schema | undefined)?.enum ?? [this.pick(WORDS)];
      return Object.fromEntries(keys.map((key) => [key, this.#value(additionalProperties as Schema)]));
    }
    // The short form is the usual one, and often shuts out other fields.
    const rarely = short === undefined ? 3 : 5;
    const given = Object.entries(properties).filter(
      ([name]) => required.includes(name) || name === short || this.oneIn(rarely),
    );
    return Object.fromEntries(given.map(([name, each]) => [name, this.#value(each as Schema)]));
  }
}
