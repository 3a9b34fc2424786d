import type { Data, RulebookDeclaration, Screens, Step } from '../../api/api.ts';
import { isRecord, mapValues } from '../../engine/data.ts';
import { plain } from '../../engine/schema/plain.ts';
import type { Message } from '../../language/message.ts';
import type { Declared } from '../client/declarations.ts';
import type { FormatText } from '../client/text.ts';
import { asData } from '../forms/values.ts';
import { TEXT } from './messages.ts';

const USUAL_PARTY = ['Mara', 'Ivo', 'Brenna', 'Odo'];

function plainExample({ setup }: RulebookDeclaration): NonNullable<Screens['example']> {
  const sheet = asData(plain(setup));
  return { party: Object.fromEntries(USUAL_PARTY.map((name) => [name, sheet])), foe: sheet };
}

/** A value with each `{ en, it }` in it put into the reader's language. */
function worded(value: unknown, say: FormatText): unknown {
  if (Array.isArray(value)) return value.map((each) => worded(each, say));
  if (!isRecord(value)) return value;
  return typeof value.en === 'string' ? say(value as Message) : mapValues(value, (each) => worded(each, say));
}

/** A party that has seen some trouble, with sheets for these rulebooks only, and foes if foes have any. */
export function exampleParty(
  books: readonly RulebookDeclaration[],
  { step }: Declared,
  say: FormatText,
): Step[] {
  const examples = books.map((book) => ({
    owner: book.name,
    ...(book.screens.example ?? plainExample(book)),
  }));
  const sheets = (of: (example: (typeof examples)[number]) => Data | undefined): Data =>
    Object.fromEntries(examples.map((example) => [example.owner, of(example)]));
  const names = new Set(examples.flatMap(({ party }) => Object.keys(party)));
  const foe = say(TEXT.exampleFoe);
  const foes = [
    { do: 'add', name: foe, npc: true, ...sheets((example) => example.foe) },
    { do: 'copy', who: foe, count: 2 },
  ];
  return [
    ...[...names].map((name) => ({ do: 'add', name, ...sheets(({ party }) => party[name]) })),
    ...(examples.some((example) => example.foe) ? foes : []),
    ...examples.flatMap(({ owner, story = [] }) =>
      story.map((each) => ({
        ...asData(worded(each, say)),
        do: step(`${owner}.${each.do}`)?.name ?? each.do,
      })),
    ),
  ];
}
