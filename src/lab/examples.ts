/** Something to start from under any rulebook, whether or not it has examples of its own. */
import { Campaign } from '../campaign/campaign.ts';
import { type Data, mapValues } from '../engine/data.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { formOf } from '../engine/schema/form.ts';
import { plain } from '../engine/schema/plain.ts';
import type { Character } from '../engine/state/state.ts';
import { unlessRefused } from '../language/refusal.ts';
import { runScript } from '../script/run.ts';
import { scriptOf } from '../script/script.ts';

/** What starts a sheet. */
export function exampleSetup({ screens, setup, sheet }: Rulebook): Data {
  return Object.values(screens?.example?.party ?? {})[0] ?? (plain(formOf(setup ?? sheet)) as Data);
}

/** Someone with that sheet, unless the rulebook refuses it. */
export function exampleCharacters(book: Rulebook, rules: Rules): readonly Character[] {
  const campaign = new Campaign(rules);
  const characters = [{ name: book.name, [book.name]: exampleSetup(book) }];
  unlessRefused(() => runScript(scriptOf({ characters }), campaign));
  return campaign.state.characters;
}

/** The rulebook's most usual step that is done to someone, filled in. */
export function exampleAttack({ name, actions }: Rulebook, rules: Rules): Data | undefined {
  const kinds = [...rules.steps.values()].filter(({ book, who }) => book?.name === name && who !== 'none');
  const kind = kinds.find((each) => actions[each.name]?.common) ?? kinds[0];
  if (!kind) return undefined;
  const forms = mapValues(kind.fields, formOf);
  const amount = Object.keys(forms).find((field) => forms[field]?.type === 'amount');
  return { do: kind.id, ...mapValues(forms, (form, field) => (field === amount ? '1d8' : plain(form))) };
}
