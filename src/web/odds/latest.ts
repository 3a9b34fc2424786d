import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Calls `ask` once `question` has stayed the same for `delay` ms. A new question aborts it, and drops whatever it
 * shows too late. What was shown last stays until there is something new, so that nothing flickers.
 */
export function useLatest<Shown>(
  question: unknown,
  delay: number,
  ask: (signal: AbortSignal, show: (shown: Shown) => void) => void,
): { shown?: Shown; fresh: boolean } {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<{ key?: string; shown?: Shown }>({});
  const start = useEffectEvent(ask);
  useEffect(() => {
    const stop = new AbortController();
    const show = (shown: Shown): unknown => stop.signal.aborted || setLast({ key, shown });
    const timer = setTimeout(() => start(stop.signal, show), delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, delay]);
  return { shown: last.shown, fresh: last.key === key };
}
