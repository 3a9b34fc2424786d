import { type Data, isRecord, same } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import { REFUSALS } from '../../engine/messages/refusals.ts';
import { type Step, validateStep } from '../../engine/plan/step.ts';
import { settingsDeclaredBy, settingsOf } from '../../engine/state/settings.ts';
import { choose } from '../../language/loose.ts';
import { format, type Translated, translated, worded } from '../../language/message.ts';
import { within } from '../../language/refusal.ts';
import type { ImportJob, MergedSettings } from '../characters/parsed.ts';
import { MERGE } from '../messages.ts';
import { mergeSetting, type SettingChange } from './merge.ts';

const NOTHING = '—';
const SIDES = ['theirs', 'mine'] as const;

/** Another GM's `settings` step, merged into what this campaign has. */
export function readSettings(step: Step, { campaign, language, questions }: ImportJob): MergedSettings {
  const { rules, state } = campaign;
  const { given } = validateStep(step, rules, state);
  const settings: Record<string, unknown> = {};
  const paths = rules.configurables.flatMap(settingsDeclaredBy).map(({ path }) => path);
  const toReset = ((given.reset ?? []) as string[]).map((typed, index) =>
    within(['reset', index], () => choose(typed, paths, REFUSALS.unknownSetting)),
  );
  const reset: string[] = [];
  const lines: string[] = [];
  const conflicts: string[] = [];

  for (const owner of rules.configurables) {
    const describer = new Describer(rules.catalog, owner.name);
    const takes = (change: SettingChange): boolean => {
      const values = describe(change, describer);
      if (change.replaces !== 'own') {
        lines.push(format(MERGE[changeIn(change, values.theirs)], language, values));
        return true;
      }
      const answer = questions.ask({
        subject: 'conflicts',
        key: [owner.name, ...change.path.map((part) => (isRecord(part) ? part.name : part))].join('.'),
        label: values.setting,
        options: SIDES.map((value) => ({ value, label: worded(MERGE[value], values) })),
        answer: change.isDefault ? 'mine' : 'theirs',
      });
      conflicts.push(format(MERGE.settled, language, { ...values, answer: answer ?? '' }));
      return answer === 'theirs';
    };

    const [defaults, current] = [{ settings: {} }, state.scene].map((scene) => settingsOf(owner, scene));
    const changed: Record<string, unknown> = {};
    for (const { path, name, form } of settingsDeclaredBy(owner)) {
      const [base, mine, theirs] = [defaults, current, given[owner.name] as Data].map((each) => each?.[name]);
      const isSet = name in (state.scene.settings[owner.name] ?? {});
      const change = { path: [name], form, mine };
      if (theirs === undefined) {
        const resets = isSet && toReset.includes(path);
        if (resets && takes({ ...change, theirs: base, replaces: 'own', isDefault: true })) reset.push(path);
        continue;
      }
      const merged = mergeSetting(name, form, { base, mine, theirs, isSet }, takes);
      // The book may say just what our stand-in does, and then the value is the book's.
      const confirms = form.standIn && !isSet && typeof theirs !== 'object' && same(merged, mine);
      if (confirms) takes({ ...change, theirs, replaces: 'standIn' });
      if (confirms || !same(merged, mine)) changed[name] = merged;
    }
    if (Object.keys(changed).length > 0) settings[owner.name] = changed;
  }
  if (reset.length > 0) settings.reset = reset;
  return { settings: Object.keys(settings).length > 0 ? settings : undefined, lines, conflicts };
}

function changeIn({ form, mine, theirs, replaces }: SettingChange, shown: Translated): keyof typeof MERGE {
  if (theirs === undefined) return 'removed';
  const isNameOnly = shown.en === NOTHING;
  if (mine === undefined) return isNameOnly || form.type === 'text' ? 'addedName' : 'added';
  return replaces !== 'standIn' ? 'changed' : isNameOnly ? 'typedName' : 'typed';
}

type ChangeInWords = Record<'setting' | 'mine' | 'theirs', Translated>;

function describe({ path, form, mine, theirs }: SettingChange, describer: Describer): ChangeInWords {
  const labels = path.map((part, at) => {
    if (typeof part === 'object') return describer.value(part.name);
    return at === 0 ? describer.fullLabel([part]) : describer.label([part]);
  });
  // The label has the entry's name already.
  const shown = (value: unknown): Translated => {
    if (!isRecord(value) || form.table || form.tableRow) return describer.value(value, form);
    const text = describer.fields(value, form);
    return translated((language) => text[language] || NOTHING);
  };
  return {
    setting: translated((language) => labels.map((label) => label[language]).join(' › ')),
    mine: shown(mine),
    theirs: shown(theirs),
  };
}
