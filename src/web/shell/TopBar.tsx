import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Finder } from '../acting/Finder.tsx';
import { TEXT as ACTING } from '../acting/messages.ts';
import { OwnDice } from '../acting/OwnDice.tsx';
import { UndoRedo } from '../acting/Result.tsx';
import { host } from '../client/host.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { StandInKey } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Where and when the campaign stands, and what is at hand on every screen. */
export function TopBar(): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const { session, day, countsDays } = table;
  const [finding, setFinding] = useState(false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.repeat || document.querySelector('dialog[open]')) return;
    if (event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    // In a text field, Ctrl+Z belongs to the text.
    if (key === 'z' && !document.activeElement?.matches('.input'))
      take({ do: event.shiftKey ? 'redo' : 'undo' });
    else if (key === 'k') setFinding(true);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <header className="top-bar row">
      <p className="top-bar-title row grow">
        <b className="one-line">{table.title || say(TEXT.untitled)}</b>
        <span className="caps">{say(TEXT.when, { session, day, countsDays })}</span>
        {host.site && <host.site.SavingStatus />}
        <span className="printed-only caps">{say(TEXT.gmOnly)}</span>
        <span className="wide-only">
          <StandInKey />
        </span>
      </p>
      <div className="wide-only">
        <OwnDice />
      </div>
      <Button
        look="quiet"
        icon="search"
        label={say(ACTING.find)}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setFinding(true)}
      >
        <kbd className="wide-only">{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </Button>
      <UndoRedo kind="undo" brief />
      <UndoRedo kind="redo" brief />
      {finding && <Finder onClose={() => setFinding(false)} />}
    </header>
  );
}
