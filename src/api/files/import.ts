import type { Context } from 'hono';
import * as z from 'zod';
import type { Campaign } from '../../campaign/campaign.ts';
import { RulebookFaults } from '../../engine/compiler/index.ts';
import { verify } from '../../engine/schema/read.ts';
import { requireFew } from '../../exchange/characters/parsed.ts';
import { decodeFile } from '../../exchange/decode.ts';
import { type ImportFile, importOf } from '../../exchange/import.ts';
import { importFormats } from '../../exchange/kinds.ts';
import {
  type ImportDecisions,
  type ImportQuestion,
  ImportQuestions,
  SUBJECTS,
  Undecided,
} from '../../exchange/questions.ts';
import { sampleCsv } from '../../exchange/spreadsheet/write.ts';
import { capitalised, format, type Language } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { placed } from '../request.ts';
import type { FilesView, ImportPreview, QuestionView } from './api.ts';

const ANSWERS = z.partialRecord(z.enum(SUBJECTS), z.record(z.string(), z.string()));

export const OWN_FORMATS = {
  en: 'a party as CSV, a rulebook as YAML, another GM’s settings, or a whole exported campaign.',
  it: 'un gruppo in CSV, un regolamento in YAML, le impostazioni di un altro GM o un’intera campagna esportata.',
};

export const MISTAKES = {
  title: {
    en: 'This rulebook has {count, plural, one {a mistake} other {# mistakes}}',
    it: 'Questo regolamento ha {count, plural, one {un errore} other {# errori}}',
  },
  at: { en: 'Line {line}, column {column}: {said}', it: 'Riga {line}, colonna {column}: {said}' },
};

export function importHelp(
  { rules, state }: Campaign,
  language: Language,
): Pick<FilesView, 'formats' | 'sample'> {
  const inUse = rules.inUse(state);
  // A campaign that has chosen no rulebook yet may take any.
  const rulebooks = inUse.length > 0 ? inUse : rules.rulebooks;
  const formats = capitalised(importFormats(rulebooks, OWN_FORMATS, language));
  return { formats, sample: sampleCsv(rulebooks, rules, language).replaceAll('\r', '').trim() };
}

/** A request's files: its whole body, or a form's `file`s with the GM's `answers`. */
export async function uploadIn({ req }: Context): Promise<{ files: ImportFile[]; answers: ImportDecisions }> {
  if (!req.header('content-type')?.startsWith('multipart/form-data'))
    return { files: [await fileOf(req, undefined)], answers: {} };

  const { blobs, answers } = await req
    .formData()
    .then((form) => ({
      blobs: form.getAll('file'),
      answers: JSON.parse(String(form.get('answers') ?? '{}')),
    }))
    .catch(() => Promise.reject(new Refusal(REFUSALS.notJson)));
  requireFew(blobs.length);
  const files: ImportFile[] = [];
  for (const blob of verify(z.array(z.instanceof(File)), blobs, 'file'))
    files.push(await fileOf(blob, blobs.length > 1 ? blob.name : undefined));
  return { files, answers: verify(ANSWERS, answers, 'answers') };
}

async function fileOf(body: Pick<Blob, 'arrayBuffer'>, name: string | undefined): Promise<ImportFile> {
  try {
    return { name, text: await decodeFile(new Uint8Array(await body.arrayBuffer())) };
  } catch (error) {
    if (name && error instanceof Refusal) error.source ??= name;
    throw error;
  }
}

/** Unlike `readImport`, this previews a whole campaign beside one that has begun: it will get a file of its own. */
export function previewOf(
  { files, answers }: { files: readonly ImportFile[]; answers: ImportDecisions },
  campaign: Campaign,
  language: Language,
): ImportPreview {
  const questions = new ImportQuestions(answers);
  const asked = (): QuestionView[] => questions.asked.map((question) => viewOf(question, language));
  try {
    const found = importOf(files, campaign, language, questions);
    if (found.kind === 'campaign') return { ...found.preview, steps: null, questions: [] };
    // Each conflict is shown as its question.
    const notes = found.preview.notes.filter((note) => !found.conflicts.includes(note));
    return { ...found.preview, notes, steps: found.steps, questions: asked() };
  } catch (error) {
    if (error instanceof RulebookFaults) return previewOfMistakes(error, language);
    // Another answer may be all that it takes, so the GM still gets the questions.
    if (!(error instanceof Refusal) || questions.asked.length === 0) throw error;
    const refusal = error instanceof Undecided ? undefined : placed(error, language);
    return { title: '', lines: [], notes: [], steps: [], questions: asked(), refusal };
  }
}

function previewOfMistakes({ faults, source }: RulebookFaults, language: Language): ImportPreview {
  const mistakes = faults.map((fault) => {
    const said = fault.say(language);
    return fault.place ? format(MISTAKES.at, language, { ...fault.place, said }) : said;
  });
  const title = [source ?? [], format(MISTAKES.title, language, { count: faults.length })].flat().join(' · ');
  return { title, lines: mistakes, notes: [], steps: [], questions: [] };
}

function viewOf(
  { subject, key, label, options, answer, doubt }: ImportQuestion,
  language: Language,
): QuestionView {
  return {
    subject,
    key,
    answer,
    label: label[language],
    options: options.map(({ value, label }) => ({ value, label: label[language] })),
    doubt: doubt && format(doubt.message, language, doubt.values),
  };
}
