import type { Form, RulebookDeclaration, Step } from '../../server/api.ts';
import type { Say } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { ExampleParty } from '../rulebooks/views.ts';
import { TEXT } from './messages.ts';

const ADVENTURERS = ['Mara', 'Ivo', 'Brenna', 'Odo'];

/** The top of a number that has none of its own. */
const USUAL_MOST = 20;

/** Something middling that a form accepts, for a rulebook that has no example of its own. */
function middling(form: Form): unknown {
  if (form.optional) return undefined;
  if (form.nullable) return null;
  switch (form.type) {
    case 'group':
      return Object.fromEntries(Object.entries(form.fields).map(([name, field]) => [name, middling(field)]));
    case 'number': {
      const { min = 0, max = Infinity } = form;
      return Math.max(min, Math.floor((min + Math.min(max, USUAL_MOST)) / 2));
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
export function exampleParty(books: readonly RulebookDeclaration[], say: Say): Step[] {
  const foe = say(TEXT.exampleFoe);
  const exampleOf = ({ name }: RulebookDeclaration): ExampleParty | undefined =>
    RULEBOOK_VIEWS.get(name)?.example;
  const sheetsOf = (index: number): [string, unknown][] =>
    books.flatMap((book) => {
      const sheet = exampleOf(book) ? exampleOf(book)?.sheets[index] : middling(book.setup);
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
