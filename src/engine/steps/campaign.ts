import * as z from 'zod';
import { choose } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, withValueAt } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Planner } from '../planner.ts';
import type { Rules } from '../rules.ts';
import { name } from '../schema/fields.ts';
import { fieldsOf } from '../schema/form.ts';
import { type Configurable, changesTo, settingsOf } from '../settings.ts';
import type { Scene } from '../state.ts';
import { type StepKind, stepKind } from '../step.ts';
import { shown } from './correction.ts';

export function campaignSteps(rules: Rules): StepKind[] {
  const settings = stepKind({
    name: 'settings',
    who: 'none',
    fields: {
      ...Object.fromEntries(rules.configurables.map((owner) => [owner.name, changesTo(owner).optional()])),
      reset: z.array(name()).optional(),
    },
    plan(planner, { reset = [], ...changes }) {
      const known = rules.configurables.flatMap((owner) =>
        Object.keys(owner.settings ? fieldsOf(owner.settings) : {}).map((setting) => ({ owner, setting })),
      );
      const paths = known.map(({ owner, setting }) => `${owner.name}.${setting}`);
      const restored = reset.map((typed, index) =>
        within(['reset', index], () => choose(typed, paths, REFUSALS.unknownSetting)),
      );
      for (const { owner, setting } of known) {
        const value = (changes as Record<string, Data | undefined>)[owner.name]?.[setting];
        if (value !== undefined || restored.includes(`${owner.name}.${setting}`))
          set(planner, owner, setting, value);
      }
      if (planner.said.length === 0) throw new Refusal(REFUSALS.whichSetting);
    },
  });

  const campaign = stepKind({
    name: 'campaign',
    who: 'none',
    fields: {
      title: name().optional().meta({ positional: true }),
      rulebooks: z.array(z.enum(rules.rulebooks.map((book) => book.name))).optional(),
    },
    example: '"The Sunken Abbey"',
    plan(planner, { title, rulebooks }) {
      if (title === undefined && !rulebooks) throw new Refusal(REFUSALS.titleOrRulebooks);
      if (title !== undefined) {
        planner.scene = { ...planner.scene, title };
        planner.say('titled', { title });
      }
      if (rulebooks) {
        planner.scene = { ...planner.scene, rulebooks: [...new Set(rulebooks)] };
        const chosen = rules.catalog.titles(planner.scene.rulebooks);
        planner.say('rulebooksChosen', { rulebooks: rulebooks.length > 0 ? chosen : '—' });
      }
    },
  });

  // The log carries these two out, since only it knows the past.
  const history = ['undo', 'redo'].map((name) =>
    stepKind({
      name,
      who: 'none',
      bookkeeping: true,
      fields: {},
      plan() {
        throw new Refusal(REFUSALS.historyAlone, { step: name });
      },
    }),
  );
  return [settings, campaign, ...history];
}

/** Sets one setting, or with no value puts its default back. */
function set(planner: Planner, owner: Configurable, setting: string, value: unknown): void {
  const before = planner.scene;
  const own = withValueAt(before.settings[owner.name] ?? {}, [setting], value) as Data;
  const settings = withValueAt(before.settings, [owner.name], Object.keys(own).length > 0 ? own : undefined);
  planner.scene = { ...before, settings: settings as Scene['settings'] };

  const form = owner.settings && fieldsOf(owner.settings)[setting];
  const [from, to] = [before, planner.scene].map((scene) => settingsOf(owner, scene)[setting]);
  const path = `${owner.name}.${setting}`;
  if (typeof to !== 'object')
    planner.say('settingSet', { setting: path, from: shown(from, form), to: shown(to, form) });
  else planner.say(value === undefined ? 'settingRestored' : 'settingReplaced', { setting: path });
}
