import type { StepKind } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Form, formOf } from '../../engine/schema/form.ts';
import { GLOBAL_OPTIONS } from '../messages.ts';

/** One field of a step, as the command line takes it. */
export interface Parameter {
  /** Its place in the step: `[FIELD]`, or `[RULEBOOK, FIELD]` for a field of a sheet. */
  readonly path: readonly string[];
  readonly field: string;
  readonly form: Form;
  /** Whose label it has. */
  readonly owner: string;
  /** Its option, without the dashes. One that goes by position has an option too. */
  readonly flag: string;
  /** For a field of a sheet, the option that starts with its rulebook's name, and so is never another's. */
  readonly fullFlag?: string;
  readonly positional: boolean;
  /** It takes no value, and gives a sheet whose fields all have defaults. */
  readonly bareSheet?: true;
}

const RESERVED = [
  ...Object.keys(GLOBAL_OPTIONS).map((flags) => flags.replace(/^--| .*/g, '')),
  ...['help', 'version', 'dice', 'ask', 'yes'],
];

export function kebab(field: string): string {
  return field
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .replace(/[\s.,|]+/g, '-')
    .toLowerCase();
}

/** Required fields go by position, as do those marked so. A sheet's fields become options of their own. */
export function parametersOf(kind: StepKind, rules: Rules): Parameter[] {
  const taken = new Set(RESERVED);
  const parameter = (path: string[], form: Form, owner: string, positional: boolean): Parameter => {
    const field = path.at(-1) as string;
    // The first rulebook keeps the short name, so loading another never changes what a command means.
    const flag = kebab(taken.has(kebab(field)) ? `${owner}-${field}` : field);
    taken.add(flag);
    const fullFlag = path.length > 1 ? kebab(path.join('-')) : undefined;
    return { path, field, form, owner, flag, fullFlag, positional };
  };

  return Object.entries(kind.fields).flatMap(([field, schema]) => {
    const form = formOf(schema);
    if (kind.book || !rules.rulebook(field) || form.type !== 'group') {
      const positional = form.type !== 'flag' && (!form.optional || form.positional === true);
      return [parameter([field], form, kind.book?.name ?? ownerOfField(field, rules), positional)];
    }
    const inner = Object.entries(form.fields);
    const options = inner.map(([name, each]) => parameter([field, name], each, field, false));
    if (inner.some(([, each]) => !each.optional)) return options;
    return [{ ...parameter([field], form, field, false), bareSheet: true as const }, ...options];
  });
}

/** The rulebook that added a field to a shared step. */
function ownerOfField(field: string, { played, rulebooks }: Rules): string {
  const owner = [...played, ...rulebooks].find(({ moments = {} }) =>
    Object.values(moments).some((each) => each?.fields?.[field]),
  );
  return owner?.name ?? 'core';
}

export function takesSeveral({ who }: StepKind): boolean {
  return who.startsWith('some');
}

export function needsWho({ who }: StepKind): boolean {
  return who === 'one' || who === 'some';
}

/** `<who> <name> [count]` */
export function usageOf(kind: StepKind, parameters: readonly Parameter[]): string {
  const word = (name: string, optional: boolean): string => (optional ? `[${name}]` : `<${name}>`);
  return [
    ...(kind.who === 'none' ? [] : [word('who', !needsWho(kind))]),
    ...parameters
      .filter(({ positional }) => positional)
      .map(({ field, form }) => word(field + (form.type === 'list' ? '...' : ''), form.optional === true)),
  ].join(' ');
}
