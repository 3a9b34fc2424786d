import { format, LANGUAGES, type Message, wording } from '../../../language/message.ts';
import { Refusal, within } from '../../../language/refusal.ts';
import { type Data, isRecord } from '../../data.ts';
import { fieldsOf } from '../../schema/form.ts';
import { type Reading, type RulebookDefinition, SHARED_WORDS } from '../definition.ts';
import { FAULTS } from '../messages.ts';
import { causeOf } from '../misuse.ts';
import { readingOf } from '../readings.ts';
import {
  aFlag,
  aFunction,
  aMessage,
  anObject,
  anything,
  aSaid,
  aText,
  group,
  listOf,
  mapOf,
  oneOf,
  type Shape,
  shape,
} from '../shapes.ts';
import { CARD_STYLES, CARD_TONES, type CardItem, ICONS, NEWS_TONES } from './screens.ts';

const aNumber = shape({ en: 'This must be a number.', it: 'Deve essere un numero.' }, Number.isFinite);
const icon = oneOf(ICONS);
const MOST_ON_CARD = 100;
const aShortCard = shape(
  { en: `A card lists up to ${MOST_ON_CARD} items.`, it: `Una scheda elenca fino a ${MOST_ON_CARD} voci.` },
  (lines) => [lines].flat(2).length <= MOST_ON_CARD,
);

const aStep: Shape = (value) => {
  anObject(value);
  group({ do: aText })({ do: (value as Data).do });
};

/** A message that needs no values but these. The page words it, where a fault would be far from its author. */
function messageWith(...names: string[]): Shape {
  const values = Object.fromEntries(names.map((name) => [name, 1]));
  return (value) => {
    aMessage(value);
    for (const language of LANGUAGES) {
      try {
        format(value as Message, language, values);
      } catch (error) {
        throw new Refusal(FAULTS.wording, {
          text: wording(value as Message, language),
          cause: causeOf(error),
        });
      }
    }
  };
}

/** The shape of `screens`, whose names must be those of the rest of the rulebook. */
export function screensOf(book: RulebookDefinition<Data>): Shape {
  const { actions, status, details, sheet, settings, moments } = book;
  const action = oneOf(Object.keys(actions));
  const named = Object.keys(actions).filter((name) => actions[name]?.who !== 'everyone');
  const namedAction = oneOf(named);
  // Another rulebook's step has a dot in its name, and may not be loaded.
  const answer: Shape = (value) => (String(value).includes('.') ? aText : oneOf([...named, 'kill']))(value);
  const field = oneOf(Object.keys(fieldsOf(sheet)));
  const when = mapOf(oneOf([...Object.keys(status), ...SHARED_WORDS]), anything);
  const drawn = Object.entries(status).flatMap(([name, reading]) => (readingOf(reading).show ? name : []));
  const plain = messageWith();
  const ofOne = messageWith('name', ...Object.keys({ ...status, ...details }));
  const ofSome = messageWith('names');

  const cardItem: Shape = (value) => {
    if (!isRecord(value)) return oneOf(drawn)(value);
    const parts = { as: aText, tone: oneOf(CARD_TONES), label: plain, when, hideEmpty: aFlag, detail: aFlag };
    group({ show: oneOf(drawn) }, parts)(value);
    const { show, as } = value as Data & CardItem;
    const drawing = readingOf(status[show] as Reading<Data>).show;
    const styles = Object.entries<readonly unknown[]>(CARD_STYLES).filter(([, of]) => of.includes(drawing));
    if (as) within(['as'], () => oneOf(styles.map(([style]) => style))(as));
  };
  const task = group(
    { step: namedAction, title: plain, nobody: plain, each: ofOne, reminder: ofSome },
    { when, all: plain, required: aFlag },
  );
  const item = group({ when, text: ofOne, tone: oneOf(NEWS_TONES) }, { icon, step: namedAction });
  const betweenSessions = {
    tasks: listOf(task),
    rolls: group({ when, text: ofSome, nobody: plain }),
    news: group({ title: plain, nobody: plain, items: listOf(item) }),
  };
  const parts = {
    icon,
    comesWith: listOf(aText),
    invitation: group({ text: plain, fields: listOf(oneOf(Object.keys(fieldsOf(book.setup ?? sheet)))) }),
    order: aNumber,
    card(lines: unknown) {
      aShortCard(lines);
      listOf((line) => (Array.isArray(line) ? listOf(cardItem) : cardItem)(line))(lines);
    },
    steps: mapOf(action, group({}, { icon, onCard: (value) => value === true || when(value) })),
    offCard: mapOf(anything, when),
    offMenu: mapOf(anything, when),
    glance: listOf(oneOf(drawn)),
    dayIcons: mapOf(oneOf(Object.keys(moments?.dayEnd?.kinds ?? {})), icon),
    settingHelp: mapOf(oneOf(Object.keys(settings ? fieldsOf(settings) : {})), plain),
    alsoCorrect: mapOf(field, field),
    away: plain,
    neverShown: plain,
    secrets: aFunction,
    aftermath: namedAction,
    afterDeath: namedAction,
    unresolved: group({ when, question: ofOne, steps: listOf(answer) }),
    betweenSessions: group({}, betweenSessions),
    example: group({ party: mapOf(anything, anObject) }, { foe: anObject, story: listOf(aStep) }),
  };
  return group({}, parts);
}

/** What `secrets` must return. */
export const hiddenThings = listOf(group({ name: aText, about: aSaid, reveal: aStep }));
