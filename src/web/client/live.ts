import { useEffect, useState } from 'react';
import type { CloseReason } from '../../api/sharing/api.ts';
import { format, type Language } from '../../language/message.ts';
import { host } from './host.ts';
import { Problem, RETRY_MS, send, unreachable, WRONG_KEY } from './http.ts';
import { TEXT } from './messages.ts';
import { useLanguage } from './text.ts';

/** The server's heartbeat comes every 4 seconds. */
const SILENCE_MS = 10_000;
const REFUSED_RETRY_MS = 5000;
const CLOSE_STATUSES: Readonly<Record<CloseReason, number>> = { revoked: WRONG_KEY, unshared: 503 };

export interface Live<T> {
  /** The latest view. It stays while the connection is down, but not once the key is refused. */
  readonly value?: T;
  /** Why the connection is down: status 0 if the server is gone, else its refusal. */
  readonly problem?: Problem;
  /** Puts in a view that came by another way, until the server sends the next. */
  update(change: (value: T) => T): void;
}

/** Hears the view, and then each message of its live connection until that ends. */
async function listen(
  path: string,
  language: Language,
  signal: AbortSignal,
  hear: (message: string) => void,
): Promise<void> {
  // An ordinary request comes first: a browser hides why a WebSocket was refused, and slows down after failed ones.
  const first = await (await send(path, language, { signal })).text();
  signal.throwIfAborted();
  hear(first);
  if (document.hidden) return;

  let last = first;
  await host.listen(`/api${path}?lang=${language}`, signal, (message) => {
    hear(message === last ? '' : message);
    last = message;
  });
}

/** Follows a view until `stop`. A tab that nobody sees holds no connection, and catches up when it is shown. */
function follow(
  path: string,
  language: Language,
  stop: AbortSignal,
  show: (view: string) => void,
  fail: (problem: Problem) => void,
): void {
  let line: AbortController | undefined;
  let retry: number | undefined;
  let silence: number | undefined;
  /** What the server said as it hung up, which explains the failures that follow. */
  let closeReason: Problem | undefined;

  const report = (problem: Problem): void =>
    fail(closeReason && [0, closeReason.status].includes(problem.status) ? closeReason : problem);
  const expectWord = (): void => {
    clearTimeout(silence);
    silence = window.setTimeout(() => {
      report(unreachable(language));
      restart();
    }, SILENCE_MS);
  };
  const hear = (message: string): void => {
    expectWord();
    if (message === '') return;
    const reason = message as CloseReason;
    const status = CLOSE_STATUSES[reason];
    closeReason = status ? new Problem(format(TEXT[reason], language), status) : undefined;
    if (closeReason) fail(closeReason);
    else show(message);
  };
  const hangUp = (): void => {
    clearTimeout(retry);
    clearTimeout(silence);
    line?.abort();
  };
  const connect = async (): Promise<void> => {
    line = new AbortController();
    const { signal } = line;
    const ended = await listen(path, language, signal, hear).catch((error: unknown) => error);
    if (signal.aborted) return;
    // A connection that merely broke is no news until the next try fails too.
    const problem = ended instanceof Problem ? ended : undefined;
    if (problem) report(problem);
    if (problem?.status) expectWord();
    if (document.hidden) hangUp();
    else retry = window.setTimeout(connect, problem?.status ? REFUSED_RETRY_MS : RETRY_MS);
  };
  const restart = (): void => {
    hangUp();
    expectWord();
    void connect();
  };

  document.addEventListener('visibilitychange', () => (document.hidden ? hangUp() : restart()), {
    signal: stop,
  });
  addEventListener('online', restart, { signal: stop });
  stop.addEventListener('abort', hangUp);
  restart();
}

/** Follows a live view, and reconnects by itself after a sleep, a lost network or a restart. */
export function useLive<T>(path: string): Live<T> {
  const [language] = useLanguage();
  const [state, setState] = useState<{ path?: string; value?: T; problem?: Problem }>({});

  useEffect(() => {
    const stop = new AbortController();
    const show = (view: string): void => setState({ path, value: JSON.parse(view) });
    const fail = (problem: Problem): void =>
      setState((last) => ({
        ...(last.path === path && problem.status !== WRONG_KEY && last),
        path,
        problem,
      }));
    follow(path, language, stop.signal, show, fail);
    return () => stop.abort();
  }, [path, language]);

  return {
    ...(state.path === path && state),
    update: (change) => setState((last) => ({ ...last, value: last.value && change(last.value) })),
  };
}
