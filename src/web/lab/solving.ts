import { useEffect, useState } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabEvent, LabResult, OddsFault, Progress } from '../../api/odds/api.ts';
import { Problem, send } from '../client/http.ts';
import { useLanguage, useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

const TYPING_MS = 250;

export interface Solving {
  readonly phase: 'solving' | 'done' | 'cancelled';
  /** While a new answer is on its way, this is still the last one. */
  readonly result?: LabResult;
  readonly fault?: OddsFault;
  readonly progress?: Progress;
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
  const [known, setKnown] = useState<{
    asked?: string;
    result?: LabResult;
    fault?: OddsFault;
    progress?: Progress;
  }>({});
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
        if ('progress' in event) setKnown(({ result }) => ({ result, ...event }));
        else return setKnown({ asked, ...('found' in event ? { result: event.found } : event) });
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
      setKnown((last) => ({ ...last, progress: undefined }));
    };
  }, [name, asked, stopped, lost]);

  const controls = { cancel: () => setCancelled(asked), retry: () => setTries(tries + 1) };
  if (stopped) return { phase: 'cancelled', ...controls };
  if (body === null) return { phase: 'done', ...controls };
  return known.asked === asked
    ? { phase: 'done', ...known, ...controls }
    : { phase: 'solving', result: known.result, progress: known.progress, ...controls };
}
