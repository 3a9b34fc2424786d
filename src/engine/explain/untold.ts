import type { Values } from '../../language/message.ts';
import { same, valueAt } from '../data.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { formOf } from '../schema/form.ts';
import type { Character, Scene } from '../state/state.ts';
import { type OpenSheet, sheetsOf } from '../state/status.ts';
import { Describer } from './describe.ts';

/** What a rule did and left unsaid: the changes to its sheet if it said nothing at all, and any death. */
export function untold(
  book: Rulebook,
  [before, after]: readonly [Character, Character],
  said: readonly Values[],
  { rules, scene }: { readonly rules: RulebookSet; readonly scene: Scene },
): [id: string, values: Values][] {
  const [was, is] = [before, after].map((character) =>
    sheetsOf(character, scene, rules.rulebooks).find((open) => open.book.name === book.name),
  ) as [OpenSheet, OpenSheet];

  const changes = said.some(({ aside }) => aside !== true)
    ? []
    : new Describer(rules.catalog, book.name).differences(was.sheet, is.sheet, formOf(book.sheet));
  const told = changes.map(({ path, ...values }): [string, Values] => {
    // An open reading of the same name may still show the players less than the sheet holds.
    const reading = book.status[path.join('.')];
    const open =
      reading?.open &&
      [was, is].every(({ sheet, context }) => same(reading.read(sheet, context), valueAt(sheet, path)));
    return [open ? 'core.changed' : 'core.changedInSecret', values];
  });
  const dies = is.context.self.dead && !was.context.self.dead && !said.some(({ death }) => death === true);
  return dies ? [...told, ['core.killed', { death: true }]] : told;
}
