import { useEffect, useState } from 'react';
import type { Language } from '../../language/message.ts';
import { Problem, RETRY_MS, send } from './http.ts';
import { useLanguage } from './text.ts';

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;

const REFUSED_RETRY_MS = 5000;

export interface Live<T> {
  /** The latest view. It stays while the connection is down. */
  readonly value?: T;
  /** Why the connection is down: status 0 if the server is gone, else its refusal. */
  readonly problem?: Problem;
  /** Puts in a view that came by another way, until the stream sends the next. */
  update(change: (value: T) => T): void;
}

/** Reads server-sent events until the stream ends or falls silent. `EventSource` cannot send the key. */
async function listen(
  path: string,
  language: Language,
  line: AbortController,
  hear: (data: string) => void,
): Promise<void> {
  const hangUpLater = (): number => window.setTimeout(() => line.abort(), SILENCE_MS);
  let silence = hangUpLater();
  try {
    const { body } = await send(path, language, { signal: line.signal });
    const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = hangUpLater();
      const events = (rest + chunk.value).split('\n\n');
      rest = events.pop() ?? '';
      const latest = events.findLast((event) => event.startsWith('data: '));
      if (latest) hear(latest.slice('data: '.length));
    }
  } finally {
    clearTimeout(silence);
  }
}

/** Follows a live view, and reconnects by itself after a sleep, a lost network or a restart. */
export function useLive<T>(path: string): Live<T> {
  const [language] = useLanguage();
  const [state, setState] = useState<{ path?: string; value?: T; problem?: Problem }>({});

  useEffect(() => {
    let line: AbortController | undefined;
    let retry: number | undefined;
    const hangUp = (): void => {
      clearTimeout(retry);
      line?.abort();
      line = undefined;
    };
    const connect = async (): Promise<void> => {
      hangUp();
      const own = new AbortController();
      line = own;
      const ended = await listen(path, language, own, (data) =>
        setState({ path, value: JSON.parse(data) }),
      ).catch((error: unknown) => error);
      if (line !== own) return;
      // A stream that merely broke is no news until the next try fails too.
      const problem = ended instanceof Problem ? ended : undefined;
      if (problem) setState((last) => ({ ...(last.path === path && last), path, problem }));
      retry = window.setTimeout(connect, problem?.status ? REFUSED_RETRY_MS : RETRY_MS);
    };
    // A browser has only six connections to a server, so a tab that nobody sees gives its own up.
    const follow = (): void => void (document.hidden ? hangUp() : connect());

    const watching = new AbortController();
    document.addEventListener('visibilitychange', follow, watching);
    addEventListener('online', follow, watching);
    void connect();
    return () => {
      watching.abort();
      hangUp();
    };
  }, [path, language]);

  return {
    ...(state.path === path && state),
    update: (change) => setState((last) => ({ ...last, value: last.value && change(last.value) })),
  };
}
