import { useEffect, useState } from 'react';
import type { Data } from '../../api/api.ts';
import type { Fault, Finding, Headway, LabEvent } from '../../api/odds/api.ts';
import { Problem, send } from '../client/http.ts';
import { useLanguage, useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

const TYPING_MS = 250;

export interface Solving {
  readonly phase: 'solving' | 'done' | 'cancelled';
  /** While a new answer is on its way, this is still the last one. */
  readonly finding?: Finding;
  readonly fault?: Fault;
  readonly headway?: Headway;
  cancel(): void;
  retry(): void;
}

async function* eventsOf({ body }: Response): AsyncGenerator<LabEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Solves whenever `body` changes. Leaving, or changing the question, cancels the solve that is under way. */
export function useSolving(name: 'question' | 'table', body: Data | null): Solving {
  const [language] = useLanguage();
  const lost = useText()(TEXT.lost);
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify({ body, language, tries });
  const [cancelled, setCancelled] = useState<string>();
  const [known, setKnown] = useState<{ asked?: string; finding?: Finding; fault?: Fault; headway?: Headway }>(
    {},
  );
  const stopped = cancelled === asked;

  useEffect(() => {
    const { body, language } = JSON.parse(asked);
    if (body === null || stopped) return;
    const stop = new AbortController();
    const solve = async (): Promise<void> => {
      for await (const event of eventsOf(
        await send(`/lab/${name}`, language, { body, signal: stop.signal }),
      )) {
        if (stop.signal.aborted) return;
        if ('headway' in event) setKnown(({ finding }) => ({ finding, ...event }));
        else return setKnown({ asked, ...('found' in event ? { finding: event.found } : event) });
      }
      throw new Error();
    };
    const fail = (error: Error): void => {
      const fault = { message: error instanceof Problem ? error.message : lost, path: [], tooLarge: false };
      if (!stop.signal.aborted) setKnown({ asked, fault });
    };
    const timer = setTimeout(() => solve().catch(fail), TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
      setKnown((last) => ({ ...last, headway: undefined }));
    };
  }, [name, asked, stopped, lost]);

  const controls = { cancel: () => setCancelled(asked), retry: () => setTries(tries + 1) };
  if (stopped) return { phase: 'cancelled', ...controls };
  if (body === null) return { phase: 'done', ...controls };
  return known.asked === asked
    ? { phase: 'done', ...known, ...controls }
    : { phase: 'solving', finding: known.finding, headway: known.headway, ...controls };
}
