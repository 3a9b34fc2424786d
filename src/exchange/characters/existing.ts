import type { Character } from '../../engine/state/state.ts';
import { fold } from '../../language/loose.ts';
import { worded } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { EXISTING, REFUSALS } from '../messages.ts';
import { EVERYONE, type ImportOption } from '../questions.ts';
import type { ImportJob } from './parsed.ts';

const MOST_NAMED = 5;
/** Over all the menus of one import. Past it, a menu offers only the namesake. */
const MOST_OPTIONS = 10_000;

/** A character of the file, under the name that they would have in an empty campaign. */
export interface Arrival {
  readonly name: string;
  /** The names of the rulebooks whose sheets they bring. */
  readonly sheets: readonly string[];
}

/** Somebody who is in the campaign already, a newcomer, or nobody to import. */
export type Identity = Character | 'new' | 'skip';

/** Who each arrival is. They are new unless the GM says otherwise, since two blacksmiths may be two people. */
export function identify(arrivals: readonly Arrival[], job: ImportJob): Identity[] {
  const { characters } = job.campaign.state;
  const byName = new Map(characters.map((each) => [fold(each.name), each]));
  const byAnswer = new Map(characters.map((each) => [answerFor(each), each]));
  const gainers = arrivals.filter((each) => gains(byName.get(fold(each.name)), each));
  const way = askOfNamesakes(gainers, job);
  const stranger = way === 'only' ? 'skip' : 'new';
  const isFew = arrivals.length * characters.length <= MOST_OPTIONS;

  const answers = arrivals.map((arrival) => {
    const { name, sheets } = arrival;
    const isGiven = job.questions.isAnswered('characters', name);
    const lacking = isFew ? characters.filter((each) => gains(each, arrival)) : [];
    // Someone who was renamed in play has some of these sheets already.
    const mayBeRenamed = lacking.some((each) => sheets.some((sheet) => each.sheets[sheet]));
    if (!isGiven && !mayBeRenamed && way === 'add') return { answer: stranger, isGiven };
    const namesake = byName.get(fold(name));
    const offered = [...new Set([namesake ?? [], lacking, isGiven ? characters : []].flat())];
    const answer = job.questions.ask({
      subject: 'characters',
      key: name,
      label: { en: name, it: name },
      options: [
        ...optionsOf(EXISTING.identities),
        ...offered.map((each) => ({
          value: answerFor(each),
          label: worded(EXISTING.someone, { name: each.name }),
        })),
      ],
      answer: namesake && way !== 'add' ? answerFor(namesake) : stranger,
    });
    return { answer: answer ?? stranger, isGiven };
  });

  const named = answers.flatMap(({ answer, isGiven }) => (isGiven && !isNobody(answer) ? answer : []));
  const twice = named.find((name, at) => named.indexOf(name) < at);
  if (twice) throw new Refusal(REFUSALS.sameCharacter, { name: twice });
  return answers.map(({ answer, isGiven }) => {
    if (isNobody(answer)) return answer;
    // Whom the GM has named for one arrival is not also another's namesake.
    return ((isGiven || !named.includes(answer)) && byAnswer.get(answer)) || stranger;
  });
}

/** Their name, in quotes if it is also one of the other answers. */
function answerFor({ name }: Character): string {
  return isNobody(name) ? `"${name}"` : name;
}

function isNobody(answer: string): answer is 'new' | 'skip' {
  return Object.hasOwn(EXISTING.identities, answer);
}

function gains(character: Character | undefined, { sheets }: Arrival): boolean {
  return character !== undefined && sheets.some((sheet) => !character.sheets[sheet]);
}

/** One answer for all who have a namesake. It is not worth asking if none would gain a sheet. */
function askOfNamesakes(gainers: readonly Arrival[], { questions }: ImportJob): string | undefined {
  if (gainers.length === 0 && !questions.isAnswered('namesakes', EVERYONE)) return 'add';
  const shown = gainers.slice(0, MOST_NAMED).map(({ name }) => name);
  const names = shown.join(', ') + (gainers.length > MOST_NAMED ? ', …' : '');
  const label = worded(EXISTING.namesakes, { names, count: gainers.length });
  const options = optionsOf(EXISTING.ways);
  return questions.ask({ subject: 'namesakes', key: EVERYONE, label, options, answer: 'add' });
}

function optionsOf(labels: Readonly<Record<string, ImportOption['label']>>): ImportOption[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
