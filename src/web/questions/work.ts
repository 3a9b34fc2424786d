import { useMemo, useState } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import type { SavedQuestion } from '../../api/questions/api.ts';
import { isRecord, same } from '../../engine/data.ts';
import { Refusal } from '../../language/refusal.ts';
import { useTable } from '../client/table.ts';
import { draftOf, type QuestionDraft, questionOf } from '../lab/draft.ts';
import { alike, type Edits, isEdited, useEditStore } from './edits.ts';
import { useHistory } from './history.ts';
import { type ReadQuestion, readQuestion, rewritten } from './text.ts';

/** The question that is open in the lab. Its text is what counts, and the builder's draft is read off that. */
export interface Work extends Edits {
  readonly start: string;
  readonly edited: boolean;
  /** Whether its edits will outlast the page. */
  readonly stored: boolean;
  readonly read: ReadQuestion | Refusal;
  /** Undefined while the forms cannot hold the text. */
  readonly draft: QuestionDraft | undefined;
  /** With the campaign's settings under its own, so that it gives the same answer anywhere. */
  readonly question: Data | undefined;
  change(parts: Partial<SavedQuestion>): void;
  changeDraft(parts: Partial<QuestionDraft>): void;
  /** A change that follows the campaign. Nobody made it, so Ctrl+Z passes it over. */
  followCampaign(parts: Partial<QuestionDraft>): void;
  reset(): void;
  /** Present after `reset`. */
  readonly restore: (() => void) | undefined;
}

/** The text may hold anything, and the builder trusts its shape. */
function draftFrom(read: ReadQuestion | Refusal): QuestionDraft | undefined {
  if (read instanceof Refusal) return undefined;
  const { repeat } = read.data;
  const parts = Object.values({ ...read.data, ...(isRecord(repeat) && repeat) });
  if (!parts.every((part) => !Array.isArray(part) || part.every(isRecord))) return undefined;
  try {
    const draft = draftOf(read.data);
    questionOf(draft, {});
    return draft;
  } catch {
    return undefined;
  }
}

interface Source {
  readonly start: string;
  readonly original: SavedQuestion;
  /** The original is nowhere but in the browser's storage, so it stays there even with no edits. */
  readonly unsaved?: boolean;
  readonly storage?: Storage;
}

export function useWork({ start, original, unsaved, storage }: Source, settings: LabView['settings']): Work {
  const store = useEditStore(useTable().id, storage);
  const kept = store.get(start);
  const { now, base } = kept && isEdited(kept) ? kept : { now: original, base: original };
  const set = (next: Edits): void => {
    if (!alike(next.now, original)) store.set(start, next);
    else store.set(start, unsaved ? { now: original, base: original } : undefined);
  };
  const history = useHistory(start, { now, base }, set);

  const read = useMemo(() => readQuestion(now.text), [now.text]);
  const written = useMemo(() => draftFrom(read), [read]);
  // The forms hold what is half typed, which the text cannot.
  const [typed, setTyped] = useState<{ text: string; draft: QuestionDraft }>();
  const draft = typed?.text === now.text ? typed.draft : written;

  let question = read instanceof Refusal ? undefined : read.data;
  if (draft) {
    const layered = questionOf(draft, settings).settings;
    if (!same(layered, questionOf(draft, {}).settings)) question = { ...question, settings: layered };
  }
  const withDraft = (parts: Partial<QuestionDraft>): SavedQuestion => {
    if (!draft) return now;
    const next = { ...draft, ...parts };
    const text = rewritten(now.text, questionOf(draft, {}), questionOf(next, {}));
    setTyped({ text, draft: next });
    return { ...now, text };
  };
  const edited = !alike(now, base);
  return {
    start,
    now,
    base,
    edited,
    stored: store.isStored(start),
    read,
    draft,
    question,
    change: (parts) => history.change({ ...now, ...parts }),
    changeDraft: (parts) => history.change(withDraft(parts)),
    followCampaign: (parts) => set({ now: withDraft(parts), base }),
    reset() {
      setTyped(undefined);
      history.change(original, true);
    },
    restore: !edited && history.cleared ? history.undo : undefined,
  };
}
