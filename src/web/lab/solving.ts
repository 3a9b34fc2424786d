import { useState } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabEvent, LabResult, OddsFault, Progress } from '../../api/odds/api.ts';
import { Problem, send } from '../client/http.ts';
import { linesOf } from '../client/lines.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { useLatest } from '../odds/latest.ts';
import { TEXT } from './messages.ts';

const TYPING_MS = 250;

interface Stage {
  readonly phase: 'solving' | 'done' | 'cancelled';
  /** While a new answer is on its way, this is still the last one. */
  readonly result?: LabResult;
  readonly fault?: OddsFault;
  readonly progress?: Progress;
}

export type Solving = Stage & { cancel(): void; retry(): void };

/** Solves whenever `body` changes. Leaving, or changing the question, cancels the solve that is under way. */
export function useSolving(name: 'question' | 'table', body: Data | null): Solving {
  const [language] = useLanguage();
  const { path, table } = useTable();
  const lost = useText()(TEXT.lost);
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify({ body, language, tries, rules: table.ownRules });
  const [cancelled, setCancelled] = useState<string>();
  const stopped = cancelled === asked;

  const { shown, fresh } = useLatest<Stage>([asked, stopped], TYPING_MS, async (signal, show) => {
    if (body === null || stopped) return;
    try {
      for await (const line of linesOf(await send(`${path}/lab/${name}`, language, { body, signal }))) {
        const event: LabEvent = JSON.parse(line);
        if ('progress' in event) show({ phase: 'solving', result: shown?.result, ...event });
        else return show({ phase: 'done', ...('found' in event ? { result: event.found } : event) });
      }
      throw new Error();
    } catch (error) {
      const message = error instanceof Problem ? error.message : lost;
      show({ phase: 'done', fault: { message, path: [], tooLarge: false } });
    }
  });

  const controls = { cancel: () => setCancelled(asked), retry: () => setTries(tries + 1) };
  if (stopped) return { phase: 'cancelled', ...controls };
  if (body === null) return { phase: 'done', ...controls };
  return { phase: 'solving', result: shown?.result, ...(fresh && shown), ...controls };
}
