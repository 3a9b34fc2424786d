import { useEffect, useState } from 'react';
import { newRequestId } from '../client/draft.ts';
import { useShared } from '../client/stored.ts';
import { isStored, keepWork, namesUnder, workAt } from '../client/unfinished.ts';

/** Each draft has a key of its own, so that tabs on different drafts never write the same one. */
const PREFIX = 'scarbook.workshop.';

export interface Draft {
  readonly id: string;
  readonly text: string;
  /** When it was last changed, in milliseconds. */
  readonly at: number;
}

function draftAt(id: string): Draft | undefined {
  const { text, at } = workAt<Draft>(localStorage, PREFIX + id) ?? {};
  return typeof text === 'string' ? { id, text, at: Number(at) || 0 } : undefined;
}

/** The latest first. */
function allDrafts(): Draft[] {
  return namesUnder(localStorage, PREFIX)
    .flatMap((id) => draftAt(id) ?? [])
    .sort((a, b) => b.at - a.at);
}

function save(id: string, text: string): void {
  keepWork(localStorage, PREFIX + id, { text, at: Date.now() });
}

/** Returns the id of a draft with this text: one that is there, or else a new one. */
export function draftWith(brought: string): string {
  // The editor has one kind of line ending.
  const text = brought.replace(/\r\n?/g, '\n');
  const known = allDrafts().find((draft) => draft.text === text);
  if (known) return known.id;
  const id = newRequestId();
  save(id, text);
  return id;
}

export function removeDraft(id: string): void {
  keepWork(localStorage, PREFIX + id, undefined);
}

export function useDrafts(): Draft[] {
  useShared(() =>
    allDrafts()
      .map(({ id, at }) => id + at)
      .join(),
  );
  return allDrafts();
}

export interface OpenDraft {
  /** Undefined if there is no such draft. */
  readonly text: string | undefined;
  /** Whether it will outlast the page. */
  readonly stored: boolean;
  /** `from` is the text that the change was made to. */
  change(from: string, to: string): void;
}

/** Follows what other tabs write. If one deletes the draft, this one keeps it, and stores it again with its next change. */
export function useDraft(id: string): OpenDraft {
  const text = useShared(() => draftAt(id)?.text);
  const [last, setLast] = useState(text);
  useEffect(() => void (text !== undefined && setLast(text)), [text]);
  return {
    text: text ?? last,
    stored: useShared(() => isStored(PREFIX + id)),
    change(from, to) {
      const now = draftAt(id)?.text ?? from;
      // Another tab's work, which this one has yet to hear of, becomes a draft of its own.
      if (now !== from && now !== to) save(newRequestId(), now);
      save(id, to);
    },
  };
}
