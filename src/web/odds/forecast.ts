import { useEffect, useState } from 'react';
import type { CharacterView, Data } from '../../api/api.ts';
import type { Forecasts } from '../../api/odds/api.ts';
import { type Fetched, type Problem, send } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useLanguage } from '../client/text.ts';

/** Long enough to skip the "2" and the "2d" of "2d6". */
const TYPING_MS = 120;
/** A browser opens six connections to a server, and the GM's next step must always find one free. */
const AT_ONCE = 2;

let running = 0;
const waiting: (() => void)[] = [];

async function inTurn<T>(urgent: boolean, work: () => Promise<T>): Promise<T> {
  if (running < AT_ONCE) running++;
  else await new Promise<void>((go) => waiting[urgent ? 'unshift' : 'push'](go));
  return work().finally(() => {
    const next = waiting.shift();
    if (next) next();
    else running--;
  });
}

/**
 * Asks again whenever `body` or `version` changes, and drops any answer that comes too late.
 * The last answer stays until the next one comes, so that nothing flickers.
 */
export function useForecast<Name extends keyof Forecasts>(
  name: Name,
  body: Data,
  version: unknown,
): Fetched<Forecasts[Name]> {
  const [language] = useLanguage();
  const { path, table, connected } = useTable();
  const question = JSON.stringify({ path, body, language, version, connected, settings: table.settings });
  const [answer, setAnswer] = useState<{ question?: string; value?: Forecasts[Name]; problem?: Problem }>({});

  useEffect(() => {
    const { path, body, language } = JSON.parse(question);

    const stop = new AbortController();
    const { signal } = stop;
    const fetched = async (): Promise<Forecasts[Name]> =>
      (await send(`${path}/odds/${name}`, language, { body, signal })).json();
    const timer = setTimeout(async () => {
      const outcome = await inTurn(name === 'steps' || name === 'camp', fetched).then(
        (value) => ({ value }),
        (problem: Problem) => ({ problem }),
      );
      if (!signal.aborted) setAnswer({ question, ...outcome });
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [name, question]);

  return { ...answer, fresh: answer.question === question };
}

/** All that the odds of one character alone depend on, besides the settings. */
export function versionOf({ stored, standing }: CharacterView): unknown {
  return [stored, standing];
}
