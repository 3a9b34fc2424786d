import { useEffect, useEffectEvent, useRef } from 'react';
import type { SavedQuestion } from '../../api/questions/api.ts';
import { useStored, write } from '../client/stored.ts';
import { draftKey, useTable } from '../client/table.ts';
import { alike } from './edits.ts';

const MOST_KEPT = 30;
const TYPED_IN = 'input.input, textarea, .text-editor';

type Way = 'undo' | 'redo';
type Stacks = Readonly<Record<Way, readonly SavedQuestion[]>> & { readonly cleared?: boolean };

export interface History {
  /** Whether the last change was one that `clears` the edits. */
  readonly cleared: boolean;
  /** Sets the question, as one step that can be taken back. Typing in one field is one step. */
  change(next: SavedQuestion, clears?: boolean): void;
  undo(): void;
}

/** A tab's edits to one question. While there are any, Ctrl+Z and Ctrl+Shift+Z are theirs and not the campaign's. */
export function useHistory(start: string, now: SavedQuestion, set: (next: SavedQuestion) => void): History {
  const key = draftKey(useTable().id, `lab.history.${start}`);
  const [stacks] = useStored<Stacks>(sessionStorage, key, { undo: [], redo: [] });
  const typedIn = useRef<Element>(null);

  const keep = ({ undo, redo, cleared }: Stacks, most = MOST_KEPT): void => {
    try {
      write(sessionStorage, key, { undo: undo.slice(0, most), redo: redo.slice(0, most), cleared });
    } catch {
      // The storage is full, so the oldest go.
      if (most > 0) keep({ undo, redo, cleared }, Math.floor(most / 2));
    }
  };
  const travel = (way: Way): void => {
    const [next, ...rest] = stacks[way];
    if (!next) return;
    const back = way === 'undo' ? 'redo' : 'undo';
    typedIn.current = null;
    keep({ ...stacks, [way]: rest, [back]: [now, ...stacks[back]], cleared: false });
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
      if (alike(next, now)) return;
      const field = (!clears && document.activeElement?.closest(TYPED_IN)) || null;
      if (!field || field !== typedIn.current)
        keep({ undo: [now, ...stacks.undo], redo: [], cleared: clears });
      typedIn.current = field;
      set(next);
    },
  };
}
