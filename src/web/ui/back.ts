/**
 * Back closes the dialog that is open, and stays on its screen. For that the screen has two entries in the
 * browser's history: one `under` a dialog, and one `over` it.
 */
import { useEffectEvent, useLayoutEffect } from 'react';

/** The way to close each open dialog, with the topmost last. */
const open: (() => void)[] = [];
let last = { href: location.href, state: history.state as unknown };

function arrive(): void {
  last = { href: location.href, state: history.state };
}

function addEntry(): void {
  if (history.state !== 'over') {
    history.replaceState('under', '');
    history.pushState('over', '');
  }
  arrive();
}

addEventListener('popstate', () => {
  const from = last;
  arrive();
  const { href, state } = last;
  if (href !== from.href) open[0]?.();
  else if (from.state === 'over' && state === 'under') {
    // With no dialog the two entries look the same, so one press passes both.
    if (open.length === 0) return history.back();
    // The dialog may stay, to ask about what was typed.
    addEntry();
    open.at(-1)?.();
  } else if (from.state === 'under' && state === 'over') history.forward();
});

export function useBack(close: () => void): void {
  const onBack = useEffectEvent(close);
  useLayoutEffect(() => {
    const listener = (): void => onBack();
    open.push(listener);
    addEntry();
    return () => void open.splice(open.indexOf(listener), 1);
  }, []);
}
