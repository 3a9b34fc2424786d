import type { Command } from 'commander';
import { type Data, valueAt } from '../../engine/data.ts';
import { REFUSALS } from '../../engine/messages/refusals.ts';
import { type Setting, settingsDeclaredBy, settingsOf } from '../../engine/state/settings.ts';
import type { Scene } from '../../engine/state/state.ts';
import { choose, match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { addExamples } from '../help.ts';
import { USAGE } from '../messages.ts';
import { admitted } from '../steps/describe.ts';
import { STEP_HELP } from '../steps/messages.ts';
import { shaped } from '../steps/values.ts';
import { ExplanationWriter, printOutcome } from '../story.ts';

export const SETTINGS = {
  summary: {
    en: 'List the settings, change one, or reset it',
    it: 'Elenca le impostazioni, ne cambia una o la ripristina',
  },
  name: {
    en: 'A setting, or a rulebook for all of its settings',
    it: 'Un’impostazione, o un regolamento per tutte le sue',
  },
  value: {
    en: 'Its new value, or the entries of a list; without one, it is shown',
    it: 'Il nuovo valore, o le voci di un elenco; se manca, viene mostrata',
  },
  reset: { en: 'Put the default back', it: 'Ripristina il valore predefinito' },
  entries: {
    en: '{count, plural, one {# entry} other {# entries}}',
    it: '{count, plural, one {# voce} other {# voci}}',
  },
  changed: { en: 'changed', it: 'modificata' },
};

/** The `settings` step, which also lists them. */
export function addSettingsCommand(command: Command, context: CliContext): void {
  command
    .description(context.say(SETTINGS.summary))
    .argument('[name]', context.say(SETTINGS.name))
    .argument('[value...]', context.say(SETTINGS.value))
    .option('--reset', context.say(SETTINGS.reset))
    .addHelpText('after', () => `\n${context.say(STEP_HELP.nested)}`)
    .action((typed: string | undefined, texts: string[], { reset }: { reset?: boolean }) =>
      context.withCampaign(async (campaign) => {
        const chosen = settingsNamed(typed, texts.length > 0, context);
        const [first] = chosen;
        if (reset) {
          if (typed === undefined) throw new Refusal(REFUSALS.whichSetting);
          if (texts[0] !== undefined)
            throw new Refusal(USAGE.excessArguments, { typed: texts[0], command: 'settings' });
          printOutcome(campaign.submit({ do: 'settings', reset: chosen.map(({ path }) => path) }), context);
        } else if (first && texts.length > 0) {
          const value = await shaped(first.form, texts, first.path);
          const step = { do: 'settings', [first.owner.name]: { [first.name]: value } };
          printOutcome(campaign.submit(step), context);
        } else await show(chosen, campaign.state.scene, context);
      }),
    );
  addExamples(command, context, ['settings']);
}

function settingsNamed(typed: string | undefined, justOne: boolean, { rules }: CliContext): Setting[] {
  const all = rules.configurables.flatMap(settingsDeclaredBy);
  if (typed === undefined) return all;
  const owned = all.filter(({ owner }) => match(typed, [owner.name]));
  if (owned.length > 0 && !justOne) return owned;
  const paths = all.map(({ path }) => path);
  const path = choose(typed, paths, REFUSALS.unknownSetting);
  return all.filter((each) => each.path === path);
}

function valueIn(scene: Scene, { owner, name, form }: Setting): unknown {
  const value = settingsOf(owner, scene)[name];
  return form.type === 'die' ? `d${value}` : value;
}

async function show(settings: readonly Setting[], scene: Scene, context: CliContext): Promise<void> {
  const [only] = settings;
  if (context.options.json) {
    const byOwner: Record<string, Data> = {};
    for (const each of settings)
      byOwner[each.owner.name] = { ...byOwner[each.owner.name], [each.name]: valueIn(scene, each) };
    const standIns = settings.filter((each) => isStandIn(scene, each)).map(({ path }) => path);
    context.printJson({ settings: byOwner, standIns });
  } else if (only && settings.length === 1 && typeof valueIn(scene, only) === 'object') {
    const { stringify } = await import('yaml');
    context.print(stringify(valueIn(scene, only)).trimEnd());
  } else list(settings, scene, context);
}

/** A table to roll on is listed as its rows are. */
function listedIn(scene: Scene, setting: Setting): unknown {
  const value = valueIn(scene, setting);
  return setting.form.table ? valueAt(value, ['rows']) : value;
}

function isStandIn(scene: Scene, setting: Setting): boolean {
  const value = listedIn(scene, setting);
  const inPart = Array.isArray(value) && value.some((entry) => entry?.standIn === true);
  return inPart || settingsOf(setting.owner, scene).standIns[setting.name] === true;
}

function list(settings: readonly Setting[], scene: Scene, context: CliContext): void {
  const writer = new ExplanationWriter(context);
  const width = Math.max(...settings.map(({ path }) => path.length));
  const lines = settings.map((setting) => {
    const { path, owner, name, form } = setting;
    const value = listedIn(scene, setting);
    const plain = typeof value === 'object' ? JSON.stringify(value) : String(value);
    const shown = Array.isArray(value) ? context.say(SETTINGS.entries, { count: value.length }) : plain;
    const notes = [
      typeof value !== 'object' && admitted(form, context),
      scene.settings[owner.name]?.[name] !== undefined && context.say(SETTINGS.changed),
    ].filter(Boolean);
    const about = context.label(owner.name, name) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
    return `${path.padEnd(width)}  ${writer.mark(shown, isStandIn(scene, setting)).padEnd(10)}  ${about}`;
  });
  context.print([...lines, ...writer.footnote()]);
}
