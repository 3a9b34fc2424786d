/** All that a question can vary, each with the value that it has now. */
import type { Data, Form, Scalar } from '../../api/api.ts';
import { isRecord, valueAt } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import type { Path } from '../../language/refusal.ts';
import { type Declared, useDeclarations } from '../client/declarations.ts';
import { useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { asData, asList } from '../forms/values.ts';
import { allHave, countOf, isCopyOf, type Member, MOST_COPIES, sheetsOf } from './cast.ts';
import type { Target } from './draft.ts';
import { useEditor } from './editor.ts';
import { headingOf } from './faults.ts';
import { FORM } from './messages.ts';
import { ROUNDS } from './phrase.ts';
import { ownerOf } from './readings.ts';
import { stepFields, useSettings } from './settable.ts';
import { stepKey } from './step-axes.ts';
import { isNested, ownWords, partsOf } from './step-parts.ts';
import { useSummary } from './summary.ts';
import { percentOf, rounded } from './typed-values.ts';

export interface Variable {
  readonly key: string;
  readonly target: Target;
  /** Whose it is: the settings, a step, someone or a side. */
  readonly holder: string;
  readonly label: string;
  /** The list or the table that it is in. */
  readonly group?: string;
  readonly form: Form;
  readonly now: unknown;
  readonly isChance?: boolean;
  /** For a setting or a value on a sheet: the whole that it is, or is a part of. */
  readonly whole?: { readonly path: string; readonly form: Form; readonly inner: readonly string[] };
}

/** `Bandit` and `Bandit*` are one choice. */
export function keyOf({ setting, who, step, repeatStep, fightStep, field }: Target): string {
  return JSON.stringify([setting, who && String(who).replace(/\*$/, ''), step, repeatStep, fightStep, field]);
}

export function isScalar({ type }: Form): boolean {
  return !['list', 'group', 'map'].includes(type);
}

interface Leaf {
  /** The way to it as a question names it, and as it is stored. */
  readonly inner: readonly string[];
  readonly at: Path;
  readonly labels: readonly string[];
  readonly form: Form;
  readonly now: unknown;
}

/** A single value, or the numbers and dice in a list or a table. A row goes by its name, if a path can hold that. */
function leavesOf(form: Form, now: unknown, owner: string, declared: Declared): Leaf[] {
  if (isScalar(form)) return [{ inner: [], at: [], labels: [], form, now }];
  const under = (key: string | number, name: string, label: string, inner: Form): Leaf[] =>
    leavesOf(inner, valueAt(now, [key]), owner, declared)
      .filter((leaf) => ['number', 'die', 'amount', 'rollable'].includes(leaf.form.type))
      .filter((leaf) => !leaf.form.fixed && (leaf.now ?? undefined) !== undefined)
      .map((leaf) => ({
        ...leaf,
        inner: [name, ...leaf.inner],
        at: [key, ...leaf.at],
        labels: [label, ...leaf.labels].filter(Boolean),
      }));
  if (form.type === 'group')
    return Object.entries(form.fields).flatMap(([name, field]) => {
      const isRows = form.table && name === 'rows';
      return under(name, name, isRows ? '' : declared.label(owner, field.labelledAs ?? name), field);
    });
  if (form.type === 'map') return Object.keys(asData(now)).flatMap((key) => under(key, key, key, form.item));
  const names = asList(now).map((row) => String(valueAt(row, ['name']) ?? valueAt(row, ['result']) ?? ''));
  return names.flatMap((name, row) => {
    const tells = /^[^.]*[^.\d][^.]*$/.test(name) && names.indexOf(name) === names.lastIndexOf(name);
    const [number, word] = [String(row + 1), capitalised(declared.wordOf(owner, name))];
    return under(
      row,
      tells ? name : number,
      tells ? word : `${number} ${word}`.trim(),
      (form as { item: Form }).item,
    );
  });
}

type Found = Omit<Variable, 'key' | 'holder'>;

function labelled(
  label: string,
  { labels, form, now }: Leaf,
): Pick<Found, 'label' | 'group' | 'form' | 'now'> {
  return { label: [label, ...labels].join(' › '), group: labels.length > 0 ? label : undefined, form, now };
}

/** A value of a character's sheet as it is stored, if the question or the campaign tells it. */
export function useStoredValue(): (character: Data, path: string) => unknown {
  const { lab } = useEditor();
  const { characters } = useTable().table;
  return (character, path) => {
    const isLive = lab.characters.some((live) => isCopyOf(live, character));
    const live = isLive ? characters.find(({ name }) => name === character.name) : undefined;
    return valueAt(live?.stored ?? sheetsOf(character), path.split('.'));
  };
}

/** What can be varied on the sheets that all of these have. */
export function useSheetVariables(): (who: string, members: readonly Member[]) => Found[] {
  const declared = useDeclarations();
  const { lab } = useEditor();
  const storedValue = useStoredValue();
  return (who, members) =>
    lab.stored.flatMap(({ path, label, sometimes, sample }) => {
      const owner = ownerOf(path);
      const [character, form] = [members[0]?.character, declared.rulebook(owner)?.correctable[path]];
      if (!character || !form || !allHave(members, owner)) return [];
      // What starts a sheet may give a group by its one number: 10 for `{ score: 10 }`.
      const group = path.slice(0, path.lastIndexOf('.'));
      const setup = asData(declared.rulebook(owner)?.setup);
      const short = valueAt(setup, ['fields', group.slice(owner.length + 1), 'short']);
      const brief = path === `${group}.${short}` ? storedValue(character, group) : undefined;
      const own = storedValue(character, path) ?? (isRecord(brief) ? undefined : brief);
      if (sometimes && own === undefined) return [];
      return leavesOf(form, own ?? sample, owner, declared).map((leaf) => ({
        ...labelled(label, leaf),
        target: { who, field: [path, ...leaf.inner].join('.') },
        whole: { path, form, inner: leaf.inner },
      }));
    });
}

export function useVariables(): Variable[] {
  const say = useText();
  const summary = useSummary();
  const declared = useDeclarations();
  const onSheets = useSheetVariables();
  const { lab, draft, cast } = useEditor();
  const books = ['links', ...draft.characters.flatMap(rulebooksOf)];
  const held = (holder: string, found: readonly Found[]): Variable[] =>
    found.map((each) => ({ ...each, holder, key: keyOf(each.target) }));

  const settings = useSettings()
    .filter(({ owner }) => books.includes(owner))
    .flatMap(({ name, owner, label, form, now }) => {
      const own = draft.settings.find(({ setting }) => setting === name)?.value;
      return leavesOf(form, own ?? now, owner, declared).map((leaf) => ({
        ...labelled(label, leaf),
        target: { setting: [name, ...leaf.inner].join('.') },
        whole: { path: name, form, inner: leaf.inner },
      }));
    });

  const ofSteps = (part: 'steps' | 'round'): Variable[] =>
    draft[part].flatMap((written, index) => {
      const inFight = part === 'round' && draft.fight;
      const { step, by, chance = 1 } = partsOf(written, inFight, declared);
      const number = { [stepKey(part, draft)]: index + 1 };
      const inside = isNested(written) ? ['step'] : [];
      const fields = stepFields(step.do, lab, declared).flatMap(({ name, owner, label, form }) =>
        leavesOf(form, step[name], owner, declared).map((leaf) => ({
          ...labelled(label, leaf),
          target: { ...number, field: [...inside, name, ...leaf.at].join('.') },
        })),
      );
      const likelihood: Found = {
        label: say(FORM.chance),
        target: { ...number, field: 'chance' },
        form: { type: 'number', whole: false, min: 0, max: 1 },
        now: rounded((percentOf(chance) ?? 100) / 100),
        isChance: true,
      };
      const taken = !isNested(written) && ownWords(step.do, inFight, declared).includes('chance');
      const item = summary.item({ step, by }, index);
      const holder = inFight ? item : `${headingOf(part, draft, say)} › ${item}`;
      return held(holder, taken ? fields : [...fields, likelihood]);
    });

  const rounds: Found = {
    label: say(FORM.roundLimit),
    target: { field: ROUNDS },
    form: { type: 'number', whole: true, min: 1 },
    now: draft.rounds,
  };
  const ofCharacters = draft.characters.flatMap((character) => {
    const name = String(character.name);
    const count: Found = {
      label: declared.label('core', 'count'),
      target: { who: name, field: 'count' },
      form: { type: 'number', whole: true, min: 1, max: MOST_COPIES },
      now: countOf(character),
    };
    // Copies are alike, so a value varies on all of them.
    const who = cast.kinds.find((kind) => kind === `${name}*`) ?? name;
    return held(name, [...onSheets(who, cast.named(who)), count]);
  });
  const sides = cast.names.length > 1 ? cast.sides : [];

  return [
    ...held(say(FORM.settingGroup), settings),
    ...ofSteps('steps'),
    ...ofSteps('round'),
    ...held(say(FORM.theRounds), draft.round.length > 0 ? [rounds] : []),
    ...ofCharacters,
    ...sides.flatMap((side) => held(capitalised(summary.names(side)), onSheets(side, cast.named(side)))),
  ];
}

export function optionsOf(form: Form | undefined): Scalar[] | undefined {
  if (form?.type === 'flag') return [false, true];
  if (form?.type === 'choice') return [...form.options];
  return form?.type === 'die' ? form.options?.map((sides) => `d${sides}`) : undefined;
}

/** Values to start from: every option, or the value and its neighbours. */
export function suggested({ form, now = form.default, isChance }: Variable): Scalar[] {
  const options = optionsOf(form);
  if (options) return options;
  if (form.type === 'die') return [4, 6, 8, 10, 12].map((sides) => `d${sides}`);
  const [, count = '', rest] = /^(\d*)(d\d.*)$/.exec(String(now)) ?? [];
  if (rest)
    return [-1, 0, 1].flatMap((more) => (Number(count || 1) + more || []) as number).map((n) => n + rest);
  if (typeof now !== 'number') return now === undefined || now === null ? [1, 2, 3] : [String(now)];
  const { min = 0, max = Infinity } = form.type === 'number' ? form : {};
  const near = [-1, 0, 1].map((more) => rounded(now + more * (isChance ? 0.1 : 1)));
  return near.filter((value) => value >= min && value <= max);
}
