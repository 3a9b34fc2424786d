import { useEffect, useState } from 'react';
import { newRequestId } from '../client/draft.ts';
import { changed, useShared } from '../client/stored.ts';

/** Each draft has a key of its own, so that tabs on different drafts never write the same one. */
const PREFIX = 'scarbook.workshop.';

export interface Draft {
  readonly id: string;
  readonly text: string;
  /** When it was last changed, in milliseconds. */
  readonly at: number;
}

/** The drafts that the browser would not store. They last as long as the page. */
const unstored = new Map<string, Draft>();

addEventListener('storage', changed);
addEventListener('beforeunload', (event) => unstored.size > 0 && event.preventDefault());

function draftAt(id: string): Draft | undefined {
  try {
    const draft = unstored.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null');
    return typeof draft?.text === 'string' ? { id, text: draft.text, at: Number(draft.at) || 0 } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
function allDrafts(): Draft[] {
  const stored = Object.keys(localStorage).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...unstored.keys()])]
    .flatMap((id) => draftAt(id) ?? [])
    .sort((a, b) => b.at - a.at);
}

function save(id: string, text: string): void {
  const at = Date.now();
  unstored.set(id, { id, text, at });
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ text, at }));
    // Where storage is blocked, the site puts a stand-in in its place.
    if (localStorage instanceof Storage) unstored.delete(id);
  } catch {
    // The storage is full, which the page says.
  }
  changed();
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
  unstored.delete(id);
  localStorage.removeItem(PREFIX + id);
  changed();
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
    stored: useShared(() => !unstored.has(id)),
    change(from, to) {
      const now = draftAt(id)?.text ?? from;
      // Another tab's work, which this one has yet to hear of, becomes a draft of its own.
      if (now !== from && now !== to) save(newRequestId(), now);
      save(id, to);
    },
  };
}
