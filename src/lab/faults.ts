/** A question's refusal for someone who filled in the lab's forms, and has seen no script. */
import { type Data, isRecord, mapValues, valueAt } from '../engine/data.ts';
import { labelled } from '../engine/explain/labelled.ts';
import { CONDITION_REFUSALS } from '../engine/messages/measures.ts';
import { REFUSALS as STEP_REFUSALS } from '../engine/messages/refusals.ts';
import type { Step } from '../engine/plan/step.ts';
import type { Rules } from '../engine/rules.ts';
import { format, type Language, type Message } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { REFUSALS } from '../odds/messages.ts';

export const TEXT = {
  noEnd: {
    en: 'These rounds need a way to end. Add a condition here, or a limit on the rounds below.',
    it: 'Questi round devono poter finire. Aggiungi qui una condizione, o sotto un limite ai round.',
  },
  noValue: { en: 'Fill in the value to compare with.', it: 'Indica il valore del confronto.' },
  noField: {
    en: 'The rulebooks have no such field. Choose another.',
    it: 'I regolamenti non hanno questo campo. Scegline un altro.',
  },
  diceInCharacter: {
    en: 'A character’s own dice are not rolled here. Give a number, or start from weighted values.',
    it: 'Qui i dadi di un personaggio non vengono tirati. Indica un numero, oppure parti da valori pesati.',
  },
  oneSide: {
    en: 'A fight needs someone on each of two sides. Put someone among the foes, and someone in the party.',
    it: 'Un combattimento richiede qualcuno in due fazioni. Metti qualcuno tra i nemici e qualcuno nel gruppo.',
  },
  byWhom: { en: 'Choose who does this.', it: 'Scegli chi lo fa.' },
  notAChance: { en: 'A chance runs from 0% to 100%.', it: 'Una probabilità va da 0% a 100%.' },
  aimedAt: { en: 'Choose the outcome to aim for.', it: 'Scegli l’esito a cui puntare.' },
};

/** The question's own words. */
export const KEYS = {
  values: { en: 'Values', it: 'Valori' },
  value: { en: 'Value', it: 'Valore' },
  weight: { en: 'Weight', it: 'Peso' },
  chance: { en: 'Chance', it: 'Probabilità' },
  rounds: { en: 'Rounds', it: 'Round' },
  count: { en: 'How many', it: 'Quanti' },
  fight: { en: 'What they do', it: 'Cosa fanno' },
  steps: { en: 'Steps', it: 'Passi' },
  by: { en: 'Who does it', it: 'Chi lo fa' },
};

const REWORDED = new Map<Message, Message>([
  [REFUSALS.noEnd, TEXT.noEnd],
  [REFUSALS.diceInCharacter, TEXT.diceInCharacter],
  [REFUSALS.oneSide, TEXT.oneSide],
  [REFUSALS.byWhom, TEXT.byWhom],
  [REFUSALS.notAChance, TEXT.notAChance],
  [REFUSALS.aimedAt, TEXT.aimedAt],
  [STEP_REFUSALS.oneComparison, TEXT.noValue],
  [STEP_REFUSALS.unknownStatus, TEXT.noField],
  [STEP_REFUSALS.uncorrectable, TEXT.noField],
  [CONDITION_REFUSALS.howMany, TEXT.noValue],
]);

/** Where the forms have the control that would mend it, if that is not where a script has the fault. */
const MOVED = new Map<Message, Refusal['path']>([
  [REFUSALS.noEnd, ['repeat', 'until']],
  [REFUSALS.oneSide, ['characters']],
]);

export interface FormFault {
  readonly message: string;
  readonly path: Refusal['path'];
}

export function inForms(refusal: Refusal, question: unknown, rules: Rules, language: Language): FormFault {
  const { message, values = {} } = refusal.reason;
  // A refusal that suggests a spelling has its hint added to its text.
  const known = [...REWORDED.keys()].find((each) => english(message).startsWith(english(each)));
  const path = MOVED.get(known ?? message) ?? refusal.path;
  if (known) return { message: format(REWORDED.get(known) as Message, language), path };

  const step = stepAround(question, path) ?? correctionOf(question, String(values.field));
  const isOwn = (field: string): boolean => !!rules.step(step.do)?.fields[field];
  const worded = mapValues(values, (value, name) => {
    if (name === 'side' && typeof value === 'string') return rules.catalog.word(value, language);
    const key = name === 'field' && !isOwn(String(value)) && valueAt(KEYS, [String(value)]);
    return (key as (typeof KEYS)['by'] | undefined) || value;
  });
  return { message: labelled(new Refusal(message, worded, path), [step], rules).say(language), path };
}

function english(message: Message): string {
  return typeof message === 'string' ? message : message.en;
}

/** The step that a path leads into, if any. */
function stepAround(question: unknown, path: Refusal['path']): Step | undefined {
  const along = path.map((_, depth) => valueAt(question, path.slice(0, depth + 1)));
  const step = along.findLast((each): each is Data => isRecord(each) && typeof each.do === 'string');
  return step as Step | undefined;
}

/** What stands in for a start or an axis that sets this field, and tells whose label it has. */
function correctionOf(question: unknown, name: string): Step {
  const paths = ['start', 'vary']
    .flatMap((part) => valueAt(question, [part]) ?? [])
    .map((each) => valueAt(each, ['field']));
  return { do: '', field: paths.find((each) => String(each).split('.').includes(name)) };
}
