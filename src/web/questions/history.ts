import { useEffect, useEffectEvent, useRef } from 'react';
import type { SavedQuestion } from '../../api/questions/api.ts';
import { read, useStored, write } from '../client/stored.ts';
import { draftKey, useTable } from '../client/table.ts';
import { alike, type Edits } from './edits.ts';

const MOST_KEPT = 30;
const TYPED_IN = 'input.input, textarea, .text-editor';

type Way = 'undo' | 'redo';
/** Each entry has its own base, so that edits which come back still know what they were made to. */
type Stacks = Readonly<Record<Way, readonly Edits[]>> & { readonly cleared?: boolean };

export interface History {
  /** Whether the last change was one that `clears` the edits. */
  readonly cleared: boolean;
  /** Sets the question, as one step that can be taken back. Typing in one field is one step. */
  change(next: SavedQuestion, clears?: boolean): void;
  undo(): void;
}

const keyOf = (campaign: string, start: string): string => draftKey(campaign, `lab.history.${start}`);

function keep(key: string, stacks: Stacks, most = MOST_KEPT): void {
  try {
    write(sessionStorage, key, {
      ...stacks,
      undo: stacks.undo.slice(0, most),
      redo: stacks.redo.slice(0, most),
    });
  } catch {
    // The storage is full, so the oldest go.
    if (most > 0) keep(key, stacks, Math.floor(most / 2));
  }
}

/** With `saved`, whatever is brought back from now on is an edit of that. */
export function moveHistory(campaign: string, from: string, to: string, saved?: SavedQuestion): void {
  const { undo = [], redo = [] } = read<Stacks>(sessionStorage, keyOf(campaign, from)) ?? {};
  const rebased = ({ now, base }: Edits): Edits => ({ now, base: saved ?? base });
  write(sessionStorage, keyOf(campaign, from), undefined);
  keep(keyOf(campaign, to), { undo: undo.map(rebased), redo: redo.map(rebased) });
}

/** A tab's edits to one question. While there are any, Ctrl+Z and Ctrl+Shift+Z are theirs and not the campaign's. */
export function useHistory(start: string, edits: Edits, set: (next: Edits) => void): History {
  const key = keyOf(useTable().id, start);
  const [stacks] = useStored<Stacks>(sessionStorage, key, { undo: [], redo: [] });
  const typedIn = useRef<Element>(null);

  const travel = (way: Way): void => {
    const [next, ...rest] = stacks[way];
    if (!next) return;
    const back = way === 'undo' ? 'redo' : 'undo';
    typedIn.current = null;
    keep(key, { ...stacks, [way]: rest, [back]: [edits, ...stacks[back]], cleared: false });
    set(next);
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    const elsewhere = document.querySelector('dialog[open]') || document.activeElement?.matches(TYPED_IN);
    // One press too many must not reach the campaign either.
    if (elsewhere || stacks.undo.length + stacks.redo.length === 0) return;
    event.preventDefault();
    travel(event.shiftKey ? 'redo' : 'undo');
  });
  useEffect(() => {
    // The top bar listens on the window, which hears of a key later.
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);

  return {
    cleared: stacks.cleared === true,
    undo: () => travel('undo'),
    change(next, clears) {
      if (alike(next, edits.now)) return;
      const field = (!clears && document.activeElement?.closest(TYPED_IN)) || null;
      if (!field || field !== typedIn.current)
        keep(key, { undo: [edits, ...stacks.undo], redo: [], cleared: clears });
      typedIn.current = field;
      set({ now: next, base: edits.base });
    },
  };
}
