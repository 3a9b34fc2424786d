import { useEffect, useState } from 'react';
import type { WorkshopAnswers } from '../../api/workshop/api.ts';
import { type Fetched, useFetched } from '../client/http.ts';

/** Asks about a text once it has stood for `pause` ms, and hangs up if it changes. The last answer stays meanwhile. */
export function useAnswer<Name extends 'faults' | 'check'>(
  name: Name,
  text: string | null,
  pause: number,
): Fetched<WorkshopAnswers[Name]> {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), pause);
    return () => clearTimeout(timer);
  }, [text, pause]);
  const asking = text !== null && text === settled;
  const fetched = useFetched<WorkshopAnswers[Name]>(asking ? `/workshop/${name}` : null, { text });
  const [last, setLast] = useState(fetched.value);
  if (fetched.value && fetched.value !== last) setLast(fetched.value);
  return {
    value: fetched.problem ? undefined : last,
    problem: fetched.problem,
    fresh: asking && fetched.fresh,
  };
}
