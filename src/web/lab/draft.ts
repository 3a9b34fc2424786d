/** A question as the forms hold it, and the way there and back. Nothing that was written is lost on the way. */
import type { Data, Scalar } from '../../api/api.ts';
import type { Aimed, Axis, LabView } from '../../api/odds/api.ts';
import { isRecord, mapValues, same } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { fold, match } from '../../language/loose.ts';
import { asData } from '../forms/values.ts';

/** A side, a name or `Bandit*`, or a list of them. */
export type Names = string | readonly string[];

/** A bound is null while its number is being typed. */
export interface WrittenTest {
  readonly is?: Scalar;
  readonly has?: string;
  readonly atLeast?: number | null;
  readonly atMost?: number | null;
}

/** A condition, or an ask. */
export interface WrittenCondition extends WrittenTest {
  readonly who?: string;
  readonly any?: Names;
  readonly all?: Names;
  readonly count?: Names;
  readonly field?: string;
  readonly not?: Scalar | WrittenCondition;
  readonly each?: WrittenTest;
}

/** What an axis varies, as a script's `vary` says it. */
export type Target = Omit<Axis, 'values'>;
export type WrittenAxis = Target & { readonly values?: unknown };
export type WrittenAim = WrittenTest & Partial<Pick<Aimed, 'ask'>> & { readonly chance?: unknown };
export type WrittenStart = Partial<Record<'who' | 'field' | 'dice', string>> & { readonly values?: unknown };

interface Parts {
  readonly title: string;
  readonly characters: readonly Data[];
  /** The question's own, over the campaign's. */
  readonly settings: readonly { readonly setting: string; readonly value: unknown }[];
  readonly start: readonly WrittenStart[];
  readonly steps: readonly Data[];
  /** Whether `round` holds the entries of a fight, or the steps of a repeat. */
  readonly fight: boolean;
  readonly round: readonly Data[];
  readonly until: readonly WrittenCondition[];
  readonly count: readonly WrittenCondition[];
  readonly rounds?: number;
  /** It has no form. */
  readonly policy?: unknown;
  readonly ask: readonly WrittenCondition[];
  readonly vary: readonly WrittenAxis[];
  readonly aim?: WrittenAim;
}

export interface QuestionDraft extends Parts {
  /** The sections that the forms would put in other words. Each stays as `written` until a form changes it. */
  readonly verbatim?: Readonly<Record<string, { readonly written: Data; readonly reworded: Data }>>;
}

const LOOP = ['repeat', 'fight', 'rounds'];
const TOP = ['title', 'settings', 'characters', 'start', 'steps', ...LOOP, 'policy', 'ask', 'vary', 'aim'];
const TESTS = ['is', 'has', 'atLeast', 'atMost'];
const CONDITION = ['who', 'any', 'all', 'count', 'field', 'not', 'each', ...TESTS];
const AXIS = ['setting', 'who', 'step', 'repeatStep', 'fightStep', 'field', 'values'];

/** With each key that means one of `keys` spelled that way. */
export function respelled(written: unknown, keys: readonly string[]): Data {
  const entries = Object.entries(isRecord(written) ? written : {});
  return Object.fromEntries(entries.map(([key, value]) => [match(key, keys) ?? key, value]));
}

/** One item may stand for a list of one. */
function itemsOf(written: unknown): Data[] {
  return [written].flat().filter(isRecord);
}

function conditionOf(written: unknown): WrittenCondition {
  const condition = respelled(written, CONDITION);
  return mapValues(condition, (value) => (isRecord(value) ? conditionOf(value) : value));
}

function stepOf(written: Data): Data {
  const step = respelled(written, ['do', 'who', 'if', 'by', 'target', 'chance', 'step']);
  return {
    ...step,
    ...(step.if !== undefined && { if: itemsOf(step.if).map(conditionOf) }),
    ...(step.do === undefined && isRecord(step.step) && { step: stepOf(step.step) }),
  };
}

function partsOf(question: Data): Parts {
  const top = respelled(question, TOP);
  const fight = top.fight !== undefined;
  const inFull = respelled(fight ? top.fight : top.repeat, ['steps', 'until', 'count', 'rounds']);
  const loop = fight && !('steps' in inFull) ? { steps: top.fight } : inFull;
  return {
    title: String(top.title ?? ''),
    // The keys of a character are all in lower case, as the names of rulebooks are.
    characters: itemsOf(top.characters).map((each) => respelled(each, Object.keys(each).map(fold))),
    settings: Object.entries(asData(top.settings)).flatMap(([owner, own]) =>
      Object.entries(asData(own)).map(([name, value]) => ({ setting: `${owner}.${name}`, value })),
    ),
    start: itemsOf(top.start).map((each) => respelled(each, ['who', 'field', 'dice', 'values'])),
    steps: itemsOf(top.steps).map(stepOf),
    fight,
    round: itemsOf(loop.steps).map(stepOf),
    until: itemsOf(loop.until).map(conditionOf),
    count: itemsOf(loop.count).map(conditionOf),
    rounds: (loop.rounds ?? top.rounds) as number | undefined,
    policy: top.policy,
    ask: itemsOf(top.ask).map(conditionOf),
    vary: itemsOf(top.vary).map((axis) => respelled(axis, AXIS)),
    aim: isRecord(top.aim) ? respelled(top.aim, ['ask', 'chance', ...TESTS]) : undefined,
  };
}

function loopOf({ fight, round: steps, until, count, rounds }: Parts): Data {
  const inFull = { steps, ...withoutEmpty({ until, count, rounds }) };
  if (!fight) return steps.length > 0 ? { repeat: inFull } : {};
  return until.length + count.length > 0 ? { fight: inFull } : { fight: steps, ...withoutEmpty({ rounds }) };
}

/** The script in sections, each of which can be reworded without the others. */
function sectionsOf(parts: Parts): Record<string, Data> {
  const { title, characters, start, steps, policy, ask, vary, aim } = parts;
  const settings: Record<string, Data> = {};
  for (const { setting, value } of parts.settings) {
    const [owner = '', ...name] = setting.split('.');
    if (value !== undefined) settings[owner] = { ...settings[owner], [name.join('.')]: value };
  }
  const each = (some: Data): Record<string, Data> =>
    mapValues(some, (value, key) => withoutEmpty({ [key]: value }));
  return {
    ...each({ title: title.trim(), settings, characters, start, steps }),
    loop: loopOf(parts),
    ...each({ policy, ask, vary, aim }),
    unknown: {},
  };
}

function withoutEmpty(parts: Data): Data {
  const isEmpty = (part: unknown): boolean =>
    part === undefined || part === '' || (typeof part === 'object' && Object.keys(asData(part)).length === 0);
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => !isEmpty(part)));
}

export function draftOf(question: Data): QuestionDraft {
  const parts = partsOf(question);
  const sectionOf = (key: string): string => (match(key, LOOP) ? 'loop' : (match(key, TOP) ?? 'unknown'));
  const given = Object.entries(question).filter(([, value]) => value !== undefined);
  const verbatim = Object.entries(sectionsOf(parts)).flatMap(([section, reworded]) => {
    const written = Object.fromEntries(given.filter(([key]) => sectionOf(key) === section));
    return same(written, reworded) ? [] : [[section, { written, reworded }]];
  });
  return { ...parts, verbatim: Object.fromEntries(verbatim) };
}

/** The script. It holds the campaign's settings too, so that it gives the same answer anywhere. */
export function questionOf(draft: QuestionDraft, campaign: LabView['settings']): Data {
  const sections = mapValues(sectionsOf(draft), (section, name) => {
    const kept = draft.verbatim?.[name];
    return kept && same(kept.reworded, section) ? kept.written : section;
  });
  const owners = ['links', ...draft.characters.flatMap(rulebooksOf)];
  const inUse = Object.entries(campaign).filter(([owner]) => owners.includes(owner));
  const settings = overlaid({ settings: Object.fromEntries(inUse) }, sections.settings, 3);
  return Object.assign({}, ...Object.values(inUse.length > 0 ? { ...sections, settings } : sections));
}

/** `own` over `base`, to a depth of keys, however `own` spells them. */
function overlaid(base: unknown, own: unknown, depth: number): unknown {
  if (depth === 0 || !isRecord(base) || !isRecord(own)) return own;
  const keys = Object.keys(base);
  const untouched = Object.entries(base).filter(([key]) => !match(key, Object.keys(own)));
  const merged = mapValues(own, (value, key) => overlaid(base[match(key, keys) ?? key], value, depth - 1));
  return { ...Object.fromEntries(untouched), ...merged };
}
