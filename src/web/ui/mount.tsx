import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Guarded } from './Guarded.tsx';
import { ApplyPreferences } from './Preferences.tsx';

const DOUBLE_CLICK_MS = 450;

/** The server answers faster than a finger lifts, so a second click would take a second step. */
function countPressesOnce(): void {
  let counted = 0;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 1 && event.timeStamp - counted < DOUBLE_CLICK_MS) swallow(event);
    else if (event.detail > 0) counted = event.timeStamp;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      swallow(event);
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}

/** Starts a page, with the styles, the language and the theme that every page shares. */
export function mount(page: ReactNode): void {
  countPressesOnce();
  createRoot(document.getElementById('root') as HTMLElement).render(
    <>
      <ApplyPreferences />
      <Guarded>{page}</Guarded>
    </>,
  );
}
