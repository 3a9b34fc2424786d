import { seededFaces } from '../../dice/random.ts';
import { findMember } from '../../engine/cast.ts';
import type { Scalar } from '../../engine/rulebook.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Character, State } from '../../engine/state.ts';
import { readField, type StatusField, statusFields } from '../../engine/status.ts';
import { type CheckedStep, checkStep } from '../../engine/step.ts';
import { ask } from '../../odds/index.ts';
import { TooLarge } from '../../odds/limits.ts';
import type { Answer } from '../../odds/odds.ts';
import { scriptOf } from '../../script/script.ts';
import type { StandInWatch } from '../stand-ins.ts';
import type { Wording } from '../wording.ts';
import { STEP } from './messages.ts';

/** What some steps may do, for each character whose status they may change. */
export interface StepOutlook {
  readonly characters: readonly {
    readonly name: string;
    /** Conditions that they may fall into: "Shock 40%". */
    readonly risks: readonly { readonly text: string; readonly fatal: boolean }[];
    /** Every other change: "Degree 2 → 3–4 (72%)". */
    readonly shifts: readonly string[];
  }[];
  readonly standIn: boolean;
  /** Too many dice to follow exactly, so the figures come from sampling. */
  readonly simulated: boolean;
}

/** One question may ask this many fields. */
const MOST_ASKED = 1000;
const RUNS = 2000;

interface Asked {
  readonly character: Character;
  readonly field: StatusField;
  readonly now: Scalar;
}
type Answered = Asked & Pick<Answer, 'values'>;

/** It asks every status reading, so it knows no rulebook and sees what links do too. Null for bookkeeping. */
export function stepOutlook(
  steps: readonly unknown[],
  state: State,
  watch: StandInWatch,
  words: Wording,
): StepOutlook | null {
  const { rules } = words;
  const checked = steps.map((step) => checkStep(step, rules));
  if (checked.length === 0 || checked.some(({ kind }) => kind.bookkeeping)) return null;
  const fields = statusFields(rules.rulebooks);
  const touched = withinReach(checked, state);
  const asked = touched.flatMap((character) =>
    fields
      .filter(({ book }) => !book || character.sheets[book.name])
      .map((field) => ({ character, field, now: readField(field, character, state.scene, rules.rulebooks) })),
  );

  let simulate: number | undefined;
  const answer = (list: readonly Asked[], using: Rules): Answered[] => {
    if (list.length === 0) return [];
    const batch = list.slice(0, MOST_ASKED);
    const question = {
      steps,
      ask: batch.map(({ character, field }) => ({ who: character.name, field: field.path })),
    };
    const options = { from: state, simulate, faces: seededFaces(0), percentiles: false };
    const { answers } = ask(scriptOf(question), using, options);
    const answered = batch.map((each, index) => ({ ...each, values: answers[index]?.values ?? [] }));
    return [...answered, ...answer(list.slice(MOST_ASKED), using)];
  };
  let answers: Answered[];
  try {
    answers = answer(asked, rules);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    simulate = RUNS;
    answers = answer(asked, rules);
  }

  const changed = answers.filter(({ values, now }) => values.some(({ value }) => value !== now));
  // Asked again of what is shown alone, or a stand-in behind an unchanged reading would mark it all.
  const { standIns } = watch.during((watched) => answer(changed, watched));
  const characters = touched.flatMap((character) => {
    const own = changed.filter((each) => each.character === character);
    return own.length > 0 ? { name: character.name, ...told(own, simulate !== undefined, words) } : [];
  });
  return {
    characters: merged(characters, words),
    standIn: standIns.length > 0,
    simulated: simulate !== undefined,
  };
}

/** Six bandits copied from one share a line, and whoever may die comes first. */
function merged(characters: StepOutlook['characters'], words: Wording): StepOutlook['characters'] {
  const names = new Map<string, string[]>();
  for (const { name, ...outlook } of characters) {
    const key = JSON.stringify(outlook);
    names.set(key, [...(names.get(key) ?? []), name]);
  }
  const mayDie = ({ risks }: (typeof characters)[number]): number => Number(risks.some(({ fatal }) => fatal));
  return [...names]
    .map(([key, [first = '', ...others]]) => {
      const name = words.say(STEP.alike, { first, second: others[0] ?? '', others: others.length });
      return { name, ...JSON.parse(key) };
    })
    .sort((a, b) => mayDie(b) - mayDie(a));
}

/** A rulebook's own step reaches only those whom it names. Any other may reach everyone. */
function withinReach(steps: readonly CheckedStep[], { characters }: State): readonly Character[] {
  if (steps.some(({ kind, who }) => !kind.book || who.length === 0)) return characters;
  const named = new Set(steps.flatMap(({ who }) => who.map((name) => findMember(name, characters))));
  return characters.filter((character) => named.has(character));
}

function told(
  changed: readonly Answered[],
  sampled: boolean,
  words: Wording,
): Omit<StepOutlook['characters'][number], 'name'> {
  const risks: { text: string; fatal: boolean }[] = [];
  const shifts: string[] = [];
  const mayDie = changed.some(({ field, now }) => field.path === 'dead' && now === false);

  for (const { field, now, values } of changed) {
    const label = words.field(field.path);
    const others = values.filter(({ value }) => value !== now);
    const odds = (some: Answer['values']): string => {
      const chance = some.reduce((sum, each) => sum + each.chance, 0);
      // A sample can never show that something is certain.
      return words.chance(chance, { digits: 0, rest: Number(sampled || some.length < values.length) }).text;
    };

    if (now === false) {
      const fatal = field.path === 'dead';
      risks.push({ text: `${fatal ? words.say(STEP.dies) : label} ${odds(others)}`, fatal });
    } else if (others.every(({ value }) => isCondition(value))) {
      for (const each of others.filter(({ value }) => !mayDie || value !== 'dead'))
        risks.push({ text: `${words.value(each.value).text} ${odds([each])}`, fatal: false });
    } else {
      const ends = [...new Set([others[0], others.at(-1)])].map(
        (end) => words.value(end?.value ?? null).text,
      );
      const to = ends.join(ends.some((end) => end.startsWith('−')) ? ' … ' : '–');
      const shift = words.say(STEP.shift, { field: label, from: words.value(now).text, to });
      shifts.push(others.length < values.length ? `${shift} (${odds(others)})` : shift);
    }
  }
  return { risks: risks.toSorted((a, b) => Number(a.fatal) - Number(b.fatal)), shifts };
}

/** "Fleeing" speaks for itself, and "d8" does not. */
function isCondition(value: Scalar): boolean {
  return typeof value === 'string' && !/\d/.test(value);
}
