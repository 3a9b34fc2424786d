import './handout.css';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { CharacterId } from '../../api/api.ts';
import type { SeenCharacter } from '../../api/players/api.ts';
import { Card, Sheets } from '../cards/Card.tsx';
import { Tracked } from '../cards/Tracked.tsx';
import { translator } from '../client/declarations.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { StandInKey } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Whether the page has been laid out for paper. It stays true, since a phone goes on printing after `afterprint`. */
function usePrinted(heading: string): boolean {
  const [printed, setPrinted] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const draw = (): void => flushSync(() => setPrinted(true));
    matchMedia('print').addEventListener('change', draw, stop);
    addEventListener(
      'beforeprint',
      () => {
        draw();
        // The browser heads each page with the tab's title, and the campaign's name may be a secret.
        const { title } = document;
        document.title = heading;
        addEventListener('afterprint', () => (document.title = title), { once: true });
      },
      stop,
    );
    return () => stop.abort();
  }, [heading]);
  return printed;
}

/**
 * What the browser prints in place of the screen: one character, or else the party in play, as the players see them.
 * It is fetched ahead, because the browser's own Print does not wait.
 */
export function Handout({ title, who }: { title: string; who?: CharacterId }): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const query = who === undefined ? '' : `?who=${who}`;
  const { value: characters } = useFetched<SeenCharacter[]>(`${path}/handout${query}`, undefined, table.seq);
  const printed = usePrinted(title);
  return createPortal(
    <div className="handout printed-only">
      {printed && (
        <>
          {!characters && <p>{say(TEXT.notReady)}</p>}
          <div className={who === undefined ? 'cards' : 'large'}>
            {characters?.map(({ name, condition, conditions, counters, sheets, words }) => (
              <Card key={name} level={2} name={name} standing={{ [condition]: true }}>
                <Tracked conditions={conditions} counters={counters} />
                <Sheets sheets={sheets} word={translator(words)} />
              </Card>
            ))}
          </div>
          <StandInKey />
        </>
      )}
    </div>,
    document.body,
  );
}
