import * as z from 'zod';
import { quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { crc32 } from '../checksum.ts';
import { QUESTION_REFUSALS } from '../messages/questions.ts';
import { newerStep, type StepKind } from '../plan/step-kind.ts';
import { name, whole } from '../schema/fields.ts';
import { UNPRINTABLE } from '../schema/loosen.ts';
import { FAULTS } from '../schema/messages.ts';
import { LONGEST_QUESTION, MOST_QUESTIONS, MOST_RUNS, savedName } from '../state/questions.ts';
import type { SavedQuestion, Scene } from '../state/state.ts';

type Named = [name: string, question: SavedQuestion];

const heldBy = ({ questions = {} }: Scene): Named[] => Object.entries(questions);

function holding({ questions: _, ...scene }: Scene, questions: readonly Named[]): Scene {
  if (questions.length > MOST_QUESTIONS)
    throw new Refusal(QUESTION_REFUSALS.tooMany, { most: MOST_QUESTIONS });
  return questions.length > 0 ? { ...scene, questions: Object.fromEntries(questions) } : scene;
}

function findName(typed: string, { questions }: Scene): string {
  const found = savedName(typed, questions);
  if (found === undefined)
    throw new Refusal(QUESTION_REFUSALS.unknown, { typed: quotable(typed) }, ['question']);
  return found;
}

/** The text is not read here, so a question can be saved half written. */
const save = newerStep({
  name: 'save-question',
  bookkeeping: true,
  edits: true,
  who: 'none',
  // As a name or as prose, the text would be tidied.
  fields: { name: name(), text: z.unknown().pipe(z.string()), simulate: whole(1, MOST_RUNS).optional() },
  logged: ({ text, ...rest }) => ({ ...rest, checksum: crc32(text) }),
  plan(planner, { name, text, simulate }) {
    if (text.length > LONGEST_QUESTION)
      throw new Refusal(QUESTION_REFUSALS.tooLong, { most: LONGEST_QUESTION }, ['text']);
    // An export with one in a comment could not be imported.
    if (UNPRINTABLE.test(text)) throw new Refusal(FAULTS.control, {}, ['text']);
    const { scene } = planner;
    const earlier = savedName(name, scene.questions);
    const title = earlier ?? name;
    planner.scene = holding(scene, [
      ...heldBy(scene).filter(([other]) => other !== title),
      [title, { text: text.replace(/\r\n?/g, '\n'), ...(simulate && { simulate }) }],
    ]);
    planner.say(earlier === undefined ? 'questionSaved' : 'questionChanged', { title });
  },
});

const rename = newerStep({
  name: 'rename-question',
  bookkeeping: true,
  edits: true,
  who: 'none',
  fields: { question: name(), name: name() },
  example: 'Ambush "Ambush at the ford"',
  plan(planner, { question, name }) {
    const { scene } = planner;
    const was = findName(question, scene);
    if ((savedName(name, scene.questions) ?? was) !== was)
      throw new Refusal(QUESTION_REFUSALS.taken, { name }, ['name']);
    planner.scene = holding(
      scene,
      heldBy(scene).map(([other, saved]) => [other === was ? name : other, saved]),
    );
    planner.say('questionRenamed', { was, title: name });
  },
});

const remove = newerStep({
  name: 'remove-question',
  bookkeeping: true,
  who: 'none',
  fields: { question: name() },
  example: 'Ambush',
  plan(planner, { question }) {
    const { scene } = planner;
    const title = findName(question, scene);
    planner.scene = holding(
      scene,
      heldBy(scene).filter(([other]) => other !== title),
    );
    planner.say('questionRemoved', { title });
  },
});

export const QUESTION_STEPS: readonly StepKind[] = [save, rename, remove];
