/** Conditions and counters as fields of a status: `conditions.poisoned`, `roundsLeft.poisoned`, `counters.damage`. */
import { match, tidy } from '../../language/loose.ts';
import type { Data } from '../data.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { TimeUnit, Tracked } from './state.ts';
import { named } from './tracked.ts';

type Entry = { readonly name: string; readonly value: number | boolean };

interface Group {
  /** What a name reads for someone who lacks it. */
  readonly absent: Entry['value'];
  entries(tracked: Tracked): readonly Entry[];
}

const timeLeft = (unit: TimeUnit): Group => ({
  absent: 0,
  entries: ({ conditions = [] }) =>
    conditions.filter((each) => each.unit === unit).map(({ name, left = 0 }) => ({ name, value: left })),
});

const GROUPS = {
  conditions: {
    absent: false,
    entries: ({ conditions = [] }) => conditions.map(({ name }) => ({ name, value: true })),
  },
  roundsLeft: timeLeft('rounds'),
  hoursLeft: timeLeft('hours'),
  daysLeft: timeLeft('days'),
  counters: { absent: 0, entries: ({ counters = [] }) => counters },
} satisfies Record<string, Group>;

export type TrackedGroup = keyof typeof GROUPS;
const GROUP_NAMES = Object.keys(GROUPS) as TrackedGroup[];

export interface TrackedField {
  readonly path: string;
  readonly group: TrackedGroup;
  readonly name: string;
  read(tracked: Tracked): Entry['value'];
}

/** A rulebook that has a group's name keeps it, and the group is then found under `core`. */
function isTaken(group: TrackedGroup, rulebooks: readonly Rulebook[]): boolean {
  return rulebooks.some(({ name }) => match(name, [group]));
}

export function groupPath(group: TrackedGroup, rulebooks: readonly Rulebook[]): string {
  return isTaken(group, rulebooks) ? `core.${group}` : group;
}

/** Every path that a group's fields can be nested under. */
export function groupPaths(rulebooks: readonly Rulebook[]): string[] {
  return ['core', ...GROUP_NAMES.flatMap((group) => [groupPath(group, rulebooks), `core.${group}`])];
}

/** Any name will do, since a step may test a condition that nobody has had yet. */
export function trackedField(typed: string, rulebooks: readonly Rulebook[]): TrackedField | undefined {
  const [, core, first = '', rest = ''] = /^(core\.)?([^.]+)\.(.+)$/i.exec(typed) ?? [];
  const [group, name] = [match(first, GROUP_NAMES), tidy(rest)];
  if (!group || (!core && isTaken(group, rulebooks))) return undefined;
  const { absent, entries }: Group = GROUPS[group];
  const read = (tracked: Tracked): Entry['value'] => named(entries(tracked), name)?.value ?? absent;
  return { path: `${groupPath(group, rulebooks)}.${name}`, group, name, read };
}

/** Only the groups that have something in them. */
export function trackedStatus(tracked: Tracked, rulebooks: readonly Rulebook[]): Data {
  const status: Record<string, Data> = {};
  for (const group of GROUP_NAMES) {
    const entries: readonly Entry[] = GROUPS[group].entries(tracked);
    if (entries.length === 0) continue;
    const values = Object.fromEntries(entries.map(({ name, value }) => [name, value]));
    if (isTaken(group, rulebooks)) status.core = { ...status.core, [group]: values };
    else status[group] = values;
  }
  return status;
}
