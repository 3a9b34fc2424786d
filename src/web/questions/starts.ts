import type { LabView } from '../../api/odds/api.ts';
import type { Questions, SavedQuestion } from '../../api/questions/api.ts';
import { scriptText } from '../../lab/show/script.ts';
import { Refusal } from '../../language/refusal.ts';
import type { FormatText } from '../client/text.ts';
import { alike, type EditStore, isEdited, SAVED, TABLE } from './edits.ts';
import { TEXT } from './messages.ts';
import { readQuestion } from './text.ts';

/** Not a name that a rulebook or its question can have. */
const OWN = '*';

/** Something that the lab can start from. */
export interface Start {
  readonly value: string;
  readonly label: string;
  /** `unsaved` is a question that only this browser has. */
  readonly kind: 'ready-made' | 'saved' | 'unsaved';
  /** A rulebook's table has none. */
  original?(): SavedQuestion;
}

export function titleIn(text: string): string {
  const read = readQuestion(text);
  const title = read instanceof Refusal ? undefined : read.data.title;
  return typeof title === 'string' || typeof title === 'number' ? String(title).trim() : '';
}

export function startsOf(lab: LabView, saved: Questions, store: EditStore, say: FormatText): Start[] {
  const kind = 'ready-made';
  const known: Start[] = [
    ...lab.questions.map(
      ({ name, question }): Start => ({
        kind,
        value: name,
        label: question.title,
        original: () => ({ text: scriptText(question) }),
      }),
    ),
    ...lab.tables.map(({ rulebook, title }): Start => ({ kind, value: rulebook, label: title })),
    {
      kind,
      value: OWN,
      label: say(TEXT.own),
      original: () => ({ text: scriptText({ characters: lab.characters.slice(0, 1) }) }),
    },
    ...Object.entries(saved)
      .sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }))
      .map(
        ([name, question]): Start => ({
          kind: 'saved',
          value: SAVED + name,
          label: name,
          original: () => question,
        }),
      ),
  ];
  // Those that were opened, and those whose starting point has gone from the campaign.
  const unsaved = store.starts.flatMap((value): Start | [] => {
    const edits = store.get(value);
    if (!edits || value.startsWith(TABLE) || known.some((each) => each.value === value)) return [];
    const wasSaved = value.startsWith(SAVED);
    const renamed =
      wasSaved && !isEdited(edits) && Object.values(saved).some((each) => alike(each, edits.now));
    if (renamed) return [];
    const label = wasSaved ? value.slice(SAVED.length) : titleIn(edits.now.text) || say(TEXT.untitled);
    return { kind: 'unsaved', value, label, original: () => edits.base };
  });
  return [...known, ...unsaved];
}
