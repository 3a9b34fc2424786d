import type { CharacterView, Data } from '../../api/api.ts';
import type { Forecasts } from '../../api/odds/api.ts';
import { type Fetched, useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useLanguage } from '../client/text.ts';
import { useLatest } from './latest.ts';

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

/** Asks again whenever `asked` or `version` changes. */
export function useForecast<Name extends keyof Forecasts>(
  name: Name,
  asked: Data,
  version: unknown,
): Fetched<Forecasts[Name]> {
  const api = useApi();
  const [language] = useLanguage();
  const { path, table, connected, sentWithForecasts } = useTable();
  const body = { ...asked, ...sentWithForecasts };
  const question = { path, body, language, version, connected, settings: table.settings };
  const urgent = name === 'steps' || name === 'camp';
  const { shown, fresh } = useLatest<Partial<Fetched<Forecasts[Name]>>>(question, TYPING_MS, (signal, show) =>
    inTurn(urgent, () => api<Forecasts[Name]>(`${path}/odds/${name}`, { body, signal })).then(
      (value) => show({ value }),
      (problem) => show({ problem }),
    ),
  );
  return { ...shown, fresh };
}

/** All that the odds of one character alone depend on, besides the settings. */
export function versionOf({ stored, standing }: CharacterView): unknown {
  return [stored, standing];
}
