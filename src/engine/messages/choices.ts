import type { Messages } from '../../language/message.ts';

/** How choices, and effects on others, are told and labelled. For the GM alone. */
export const CHOICE_MESSAGES: Messages = {
  chose: {
    en: '{question} {answer}{unasked, select, true { (the rule’s default)} other {}}',
    it: '{question} {answer}{unasked, select, true { (scelta predefinita)} other {}}',
  },
  option: {
    en: '{option, select, true {Yes} other {No}}',
    it: '{option, select, true {Sì} other {No}}',
  },
  'field.answers': { en: 'Answers', it: 'Risposte' },
  'field.target': { en: 'Target', it: 'Bersaglio' },
  'field.witnesses': { en: 'Who saw it', it: 'Chi ha visto' },
};

export const CHOICE_REFUSALS = {
  needed: { en: 'A choice has not been made: {question}', it: 'Manca una scelta: {question}' },
  unknown: {
    en: 'No rulebook has the choice “{typed}”.',
    it: 'Nessun regolamento prevede la scelta “{typed}”.',
  },
  noSuchAnswer: {
    en: '“{typed}” is not an answer to this choice.',
    it: '“{typed}” non è una risposta a questa scelta.',
  },
  tooMany: {
    en: 'This step has asked for {most, number} choices without coming to an end.',
    it: 'Questo passo ha chiesto {most, number} scelte senza arrivare a una fine.',
  },
};

/** What a rulebook's author may get wrong. */
export const CHOICE_FAULTS = {
  unworded: {
    en: 'The choice “{name}” needs the message “choice.{name}”, which asks it.',
    it: 'La scelta “{name}” richiede il messaggio “choice.{name}”, che la formula.',
  },
  options: {
    en: 'The choice “{name}” needs a default: true or false, or one of up to {most} different words in “options”.',
    it: 'La scelta “{name}” richiede un valore predefinito: true o false, oppure una tra al massimo {most} parole diverse in “options”.',
  },
  noOthers: {
    en: 'A rule can call “affect” only if its action or moment declares “others”.',
    it: 'Una regola può chiamare “affect” solo se la sua azione o il suo momento dichiara “others”.',
  },
  notHere: {
    en: 'Only an action has a target. Witnesses are for an action, or one of these moments: {options}.',
    it: 'Solo un’azione ha un bersaglio. I testimoni valgono per un’azione, o per uno di questi momenti: {options}.',
  },
};
