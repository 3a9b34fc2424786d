import type { Form, RulebookDeclaration, Step } from '../../api/api.ts';
import type { FormatText } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { ExampleParty } from '../rulebooks/views.ts';
import { TEXT } from './messages.ts';

const ADVENTURERS = ['Mara', 'Ivo', 'Brenna', 'Odo'];

/** A plain value that a form accepts, for a rulebook that has no example of its own. */
function plain(form: Form): unknown {
  if (form.optional) return undefined;
  if (form.nullable) return null;
  switch (form.type) {
    case 'group':
      return Object.fromEntries(Object.entries(form.fields).map(([name, field]) => [name, plain(field)]));
    case 'number': {
      const { min = 0, max = Infinity } = form;
      // A short scale starts low. A long one, such as hit points, needs room to fall.
      return Math.min(Math.max(min, max > 20 ? 10 : 1), max);
    }
    case 'choice':
    case 'die':
      return form.options?.[0] ?? 6;
    case 'flag':
      return false;
    case 'list':
      return [];
    case 'map':
      return {};
    default:
      return '1';
  }
}

/** Four adventurers who have seen some trouble, with sheets for these rulebooks only, and foes if foes have any. */
export function exampleParty(books: readonly RulebookDeclaration[], say: FormatText): Step[] {
  const foe = say(TEXT.exampleFoe);
  const exampleOf = ({ name }: RulebookDeclaration): ExampleParty | undefined =>
    RULEBOOK_VIEWS.get(name)?.example;
  const sheetsOf = (index: number): [string, unknown][] =>
    books.flatMap((book) => {
      const sheet = exampleOf(book) ? exampleOf(book)?.sheets[index] : plain(book.setup);
      return sheet ? [[book.name, sheet]] : [];
    });
  const foeSheets = sheetsOf(ADVENTURERS.length);
  const foes = [
    { do: 'add', name: foe, npc: true, ...Object.fromEntries(foeSheets) },
    { do: 'copy', who: foe, count: 2 },
  ];
  return [
    ...ADVENTURERS.map((name, index) => ({ do: 'add', name, ...Object.fromEntries(sheetsOf(index)) })),
    ...(foeSheets.length > 0 ? foes : []),
    ...books.flatMap((book) => exampleOf(book)?.story(ADVENTURERS, say) ?? []),
  ];
}
