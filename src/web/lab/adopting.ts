/** What it takes to make varied values the real ones. */
import type { Data, Scalar, Step } from '../../api/api.ts';
import { same, valueAt, withValueAt } from '../../engine/data.ts';
import { findPart, withPart } from '../../engine/schema/parts.ts';
import { unlessRefused } from '../../language/refusal.ts';
import { type Cast, countOf } from './cast.ts';
import type { QuestionDraft } from './draft.ts';
import { stepOf } from './step-axes.ts';
import type { Variable } from './variables.ts';

export type Chosen = readonly [Variable, Scalar];

/** The campaign, as far as adopting needs it. */
export interface Live {
  /** By `OWNER.NAME`. */
  setting(path: string): unknown;
  isLive(character: Data): boolean;
  stored(character: Data, path: string): unknown;
}

export interface Adoption {
  /** For the campaign, to be taken as one entry. */
  readonly steps: readonly Step[];
  readonly draft: QuestionDraft;
  /** The values that the campaign is to have, by `OWNER.NAME`. */
  readonly settings: ReadonlyMap<string, unknown>;
  /** The question's copies of those whom the steps correct. */
  readonly corrected: readonly Data[];
}

/** Whether adopting it would change the campaign. */
export function isOfCampaign({ target, whole }: Variable, cast: Cast, live: Live): boolean {
  if (!whole) return false;
  return target.who === undefined || cast.named(target.who).some(({ character }) => live.isLive(character));
}

/** Where a value of the question's own lies in the draft. */
function pathOf({ target }: Variable, draft: QuestionDraft): (string | number)[] {
  const { who, field = '' } = target;
  if (who !== undefined) return ['characters', draft.characters.findIndex(({ name }) => name === who), field];
  const step = stepOf(target);
  return step ? [...step, ...field.split('.')] : ['rounds'];
}

/** A made-up character starts with the value, which is just how the answer was found. */
function withStart(draft: QuestionDraft, who: string, field: string, value: Scalar): QuestionDraft {
  const [start, at] = [
    { who, field, values: [value] },
    draft.start.findIndex((each) => each.who === who && each.field === field),
  ];
  return { ...draft, start: at < 0 ? [...draft.start, start] : draft.start.with(at, start) };
}

/** Nothing comes of a value that is in force already. Two parts of one list are changed together. */
export function adoptionOf(
  chosen: readonly Chosen[],
  before: QuestionDraft,
  cast: Cast,
  live: Live,
  reason: string,
): Adoption {
  let draft = before;
  const settings = new Map<string, unknown>();
  const sheets = new Map<Data, Map<string, unknown>>();
  for (const [variable, value] of chosen) {
    const { target, whole, now } = variable;
    const { who, field = '' } = target;
    if (!whole) {
      if (!same(now, value)) draft = withValueAt(draft, pathOf(variable, draft), value) as QuestionDraft;
      continue;
    }
    const { path, form, inner } = whole;
    // A value that cannot be read is left for the step to refuse.
    const changed = (held: unknown): unknown =>
      unlessRefused(() => withPart(form, held, inner, value)) ?? value;
    if (who === undefined) {
      const own = draft.settings.find(({ setting }) => setting === path)?.value;
      settings.set(path, changed(settings.get(path) ?? own ?? live.setting(path)));
      continue;
    }
    const characters = [...new Set(cast.named(who).map(({ character }) => character))];
    const madeUp = characters.filter((each) => !live.isLive(each));
    for (const character of characters.filter(live.isLive)) {
      const own = sheets.get(character) ?? new Map();
      sheets.set(character, own.set(path, changed(own.get(path) ?? live.stored(character, path))));
    }
    const names = madeUp.map((each) => `${each.name}${countOf(each) > 1 ? '*' : ''}`);
    for (const name of madeUp.length === characters.length ? [who] : names) {
      const isSet = draft.start.some((each) => each.who === name && each.field === field);
      const holds = (each: Data): boolean =>
        same(
          unlessRefused(() => partOf(live.stored(each, path))),
          value,
        );
      if (isSet || !madeUp.every(holds)) draft = withStart(draft, name, field, value);
    }
    function partOf(held: unknown): unknown {
      return valueAt(held, findPart(form, held, inner)[0]);
    }
  }

  const set = [...settings]
    .filter(([path, value]) => !same(value, live.setting(path)))
    .map(([path, value]) => withValueAt({ do: 'settings' }, path.split('.'), value) as Step);
  const corrections = [...sheets].flatMap(([character, fields]) =>
    [...fields]
      .filter(([field, value]) => !same(value, live.stored(character, field)))
      .map(([field, value]) => ({ do: 'correct', who: String(character.name), field, value, reason })),
  );
  return { steps: [...set, ...corrections], draft, settings, corrected: [...sheets.keys()] };
}

export function isInForce({ steps, draft, settings }: Adoption, before: QuestionDraft): boolean {
  const isHidden = before.settings.some(({ setting }) => settings.has(setting));
  return steps.length === 0 && !isHidden && same(draft, before);
}
