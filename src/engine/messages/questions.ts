import type { Messages } from '../../language/message.ts';

/** What the GM alone is told of the questions that a campaign holds. */
export const QUESTION_MESSAGES: Messages = {
  'step.save-question': { en: 'Save a question', it: 'Salva una domanda' },
  'help.save-question': {
    en: 'Keep a question for the odds in the campaign',
    it: 'Conserva nella campagna una domanda sulle probabilità',
  },
  'step.rename-question': { en: 'Rename a question', it: 'Rinomina una domanda' },
  'help.rename-question': { en: 'Rename a saved question', it: 'Rinomina una domanda salvata' },
  'step.remove-question': { en: 'Remove a question', it: 'Togli una domanda' },
  'help.remove-question': { en: 'Remove a saved question', it: 'Toglie una domanda salvata' },
  'field.question': { en: 'Question', it: 'Domanda' },
  'field.simulate': { en: 'Runs to simulate', it: 'Prove da simulare' },
  questionSaved: { en: 'The question “{title}” is saved', it: 'La domanda “{title}” viene salvata' },
  questionChanged: { en: 'The question “{title}” is changed', it: 'La domanda “{title}” viene modificata' },
  questionRenamed: {
    en: 'The question “{was}” is now “{title}”',
    it: 'La domanda “{was}” ora si chiama “{title}”',
  },
  questionRemoved: { en: 'The question “{title}” is removed', it: 'La domanda “{title}” viene tolta' },
};

export const QUESTION_REFUSALS = {
  tooMany: {
    en: 'A campaign can hold {most} questions. Remove one first.',
    it: 'Una campagna può contenere {most} domande. Prima togline una.',
  },
  tooLong: {
    en: 'A saved question can have {most, number} characters. Keep this one as a file.',
    it: 'Una domanda salvata può avere {most, number} caratteri. Conserva questa in un file.',
  },
  unknown: {
    en: 'This campaign holds no question called “{typed}”.',
    it: 'Questa campagna non contiene una domanda chiamata “{typed}”.',
  },
  taken: {
    en: 'There is already a question called “{name}”.',
    it: 'C’è già una domanda chiamata “{name}”.',
  },
};
