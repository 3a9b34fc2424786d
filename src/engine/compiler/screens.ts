import { unknownAmong } from '../../language/loose.ts';
import { within } from '../../language/refusal.ts';
import { type Data, isRecord } from '../data.ts';
import type { HiddenThing, Screens } from '../rulebook/parts/screens.ts';
import { type Declarations, requireSources } from './declarations.ts';
import { loader } from './instructions.ts';
import { FAULTS } from './messages.ts';
import { readsOf } from './values.ts';
import { inBoth, literally } from './words.ts';

/** `screens` as it is written, with what the steps and settings say of themselves. */
export function screensOf(declared: Declarations): Screens {
  const { screens: { secrets, ...screens } = {}, steps = {} } = declared.written;
  const given = (part: unknown): Data => (isRecord(part) ? part : {});
  const icons = Object.entries(steps).flatMap(([name, { icon }]) =>
    icon ? [[name, { icon, ...given(given(screens.steps)[name]) }]] : [],
  );
  const help = Object.entries({ ...declared.settings, ...declared.tables }).flatMap(([name, { written }]) =>
    written.help ? [[name, literally(written.help)]] : [],
  );
  return {
    ...screens,
    ...(icons.length > 0 && { steps: { ...given(screens.steps), ...Object.fromEntries(icons) } }),
    ...(help.length > 0 && { settingHelp: { ...given(screens.settingHelp), ...Object.fromEntries(help) } }),
    ...(secrets && { secrets: declared.scope.faults.at(['screens', 'secrets'], () => secretsOf(declared)) }),
  };
}

function secretsOf(declared: Declarations): Screens['secrets'] {
  const { scope, words, written } = declared;
  const all = (written.screens?.secrets ?? []).map((secret, index) =>
    within([index], () => {
      const holds = within(['if'], () => declared.formulaFrom(['kept'], secret.if, 'flag'));
      const about = within(['about'], () => words.sentence(secret.about, scope));
      within(['about'], () => requireSources(about, ['kept']));
      // Only its own step, since the GM presses the button without seeing what it does.
      const [step, own] = [secret.reveal.do, Object.keys(written.steps ?? {})];
      if (!own.includes(step)) throw unknownAmong(step, own, FAULTS.unknownStep).under(['reveal', 'do']);
      const name = inBoth(secret.name);
      if (name.en !== name.it) words.translate(name.en, name);
      return {
        holds,
        about,
        id: words.idOf(about.message),
        name: name.en,
        reveal: secret.reveal,
      };
    }),
  );
  const load = loader(readsOf(all.flatMap(({ holds, about }) => [holds, about])));
  return (kept) => {
    const slots = load({}, { kept });
    return all.flatMap(({ holds, about, id, name, reveal }): HiddenThing[] =>
      holds.value(slots) ? [{ name, about: [id, about.values(slots)], reveal }] : [],
    );
  };
}
