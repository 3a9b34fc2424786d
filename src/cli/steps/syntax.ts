import type { StepKind } from '../../engine/plan/step.ts';
import { STEP_OF_MOMENT } from '../../engine/rulebook/validate.ts';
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
  /** The short option, if it could mean this field or another rulebook's, and so is refused. */
  readonly sharedFlag?: string;
  readonly positional: boolean;
  /** It holds the answers to any choices in mid-rule. */
  readonly answers?: true;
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

/** A parameter before it has its option. */
type Field = Omit<Parameter, 'flag' | 'fullFlag' | 'sharedFlag'>;

const ANSWERS: Form = {
  type: 'map',
  item: { type: 'list', item: { type: 'text' } },
  optional: true,
  givesWay: true,
};

/** Required fields go by position, as do those marked so. A sheet's fields become options of their own. */
export function parametersOf(kind: StepKind, rules: Rules): Parameter[] {
  const fields = fieldsOfStep(kind, rules);
  const givesWay = ({ path, owner }: Field): boolean => path.length > 1 && !!rules.rulebook(owner)?.givesWay;
  const rank = (each: Field): number => (givesWay(each) ? 2 : Number(each.form.givesWay === true));
  const taken = new Set(RESERVED);
  const parameters = new Map<Field, Parameter>();

  // The first rulebook keeps the short name, so loading another never changes what a command means.
  for (const each of fields.toSorted((a, b) => rank(a) - rank(b))) {
    const { path, field, owner } = each;
    const [short, full] = [kebab(field), kebab(`${owner}-${field}`)];
    // Among those that give way none is first, and the campaign decides.
    const alike = givesWay(each) ? fields.filter((one) => givesWay(one) && kebab(one.field) === short) : [];
    const [meant, rival] = alike.length > 1 ? alike.filter((one) => rules.plays(one.owner)) : [each];
    const isFree = !taken.has(short);
    const flag = isFree && meant === each && !rival ? short : full;
    taken.add(flag);
    const sharedFlag = isFree && (!meant || rival) ? short : undefined;
    parameters.set(each, { ...each, flag, fullFlag: path.length > 1 ? full : undefined, sharedFlag });
  }
  return fields.flatMap((each) => parameters.get(each) ?? []);
}

function fieldsOfStep(kind: StepKind, rules: Rules): Field[] {
  const at = (path: string[], form: Form, owner: string, positional = false): Field => ({
    path,
    field: path.at(-1) as string,
    form,
    owner,
    positional,
  });
  const declared = Object.entries(kind.fields).flatMap(([field, schema]) => {
    const form = formOf(schema);
    if (kind.book || !rules.rulebook(field) || form.type !== 'group') {
      const positional = form.type !== 'flag' && (!form.optional || form.positional === true);
      return [at([field], form, kind.book?.name ?? ownerOfField(field, kind, rules), positional)];
    }
    const inner = Object.entries(form.fields);
    const options = inner.map(([name, each]) => at([field, name], each, field));
    if (inner.some(([, each]) => !each.optional)) return options;
    return [{ ...at([field], form, field), bareSheet: true as const }, ...options];
  });
  const mayChoose = rules.catalog.choices.length > 0 && !('answers' in kind.fields);
  return mayChoose ? [...declared, { ...at(['answers'], ANSWERS, 'core'), answers: true }] : declared;
}

/** The rulebook that added a field to a shared step. */
function ownerOfField(field: string, { id }: StepKind, { played, rulebooks }: Rules): string {
  if (!Object.values<string>(STEP_OF_MOMENT).includes(id)) return 'core';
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
