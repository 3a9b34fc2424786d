import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Data } from '../../api/api.ts';
import { useTable } from '../client/table.ts';
import { useLanguage } from '../client/text.ts';
import { Solve, type Stage } from './solve.ts';

const TYPING_MS = 250;

export type Solving = Stage & { cancel(): void; retry(): void };

/** The lab's one solve. It outlives the screen, and is ended only by the next question or by Cancel. */
let kept: Solve | undefined;

/** Solves whenever `body` changes. */
export function useSolving(name: 'question' | 'table', body: Data | null): Solving {
  const [language] = useLanguage();
  const { path, table } = useTable();
  const key = body && JSON.stringify({ path, name, body, language, rules: table.ownRules });
  const [solve, setSolve] = useState(kept?.key === key ? kept : undefined);

  const start = (): void => {
    kept?.cancel();
    kept =
      key && body ? new Solve(key, `${path}/lab/${name}`, body, language, solve?.stage().result) : undefined;
    setSolve(kept);
  };
  const follow = useEffectEvent(() => {
    if (kept?.key === key) return void setSolve(kept);
    // A question that is half written ends its own solve, and not another's.
    if (key || kept === solve) {
      kept?.cancel();
      kept = undefined;
    }
    return key ? setTimeout(start, TYPING_MS) : undefined;
  });
  useEffect(() => {
    const timer = follow();
    return () => clearTimeout(timer);
  }, [key]);

  const stage = useSyncExternalStore(solve?.watch ?? unwatched, solve?.stage ?? nothing);
  const controls = { cancel: () => kept?.cancel(), retry: start };
  if (!key) return { phase: 'done', ...controls };
  if (stage && solve === kept && solve?.key === key) return { ...stage, ...controls };
  return { phase: 'solving', result: stage?.result, stale: true, ...controls };
}

const nothing = (): undefined => undefined;
const unwatched = (): (() => void) => nothing;
