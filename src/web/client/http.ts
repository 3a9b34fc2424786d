import { useCallback, useEffect, useState } from 'react';
import type { Failure } from '../../api/api.ts';
import { format, type Language } from '../../language/message.ts';
import { accessKey } from './address.ts';
import { fetchWhenUnlocked, LOCKED } from './locked.ts';
import { TEXT } from './messages.ts';
import { useLanguage } from './text.ts';

export const RETRY_MS = 1000;

/** A page that is answered so keeps nothing of the campaign: no view, and no draft. */
export const WRONG_KEY = 401;

/** A request that did not succeed. Its message is fit to show, in the reader's language. */
export class Problem extends Error {
  /** The HTTP status; 0 when the server did not answer. */
  readonly status: number;
  readonly path: Failure['error']['path'];

  constructor(message: string, status: number, path: Problem['path'] = []) {
    super(message);
    this.status = status;
    this.path = path;
  }
}

export const unreachable = (language: Language): Problem =>
  new Problem(format(TEXT.unreachable, language), 0);

export interface Call {
  /** POST when there is a body, else GET. */
  readonly method?: string;
  /** A Blob or a FormData is sent as it is, and anything else as JSON. */
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

/** Calls `/api` + `path` with the key. Anything but a success throws a `Problem`. */
export async function send(path: string, language: Language, call: Call = {}): Promise<Response> {
  const { body, signal, method = body === undefined ? 'GET' : 'POST' } = call;
  const response = await fetchWhenUnlocked(`/api${path}${path.includes('?') ? '&' : '?'}lang=${language}`, {
    method,
    signal,
    cache: 'no-store',
    headers: { authorization: `Bearer ${accessKey()}` },
    body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
  }).catch(() => {
    throw unreachable(language);
  });
  if (response.ok) return response;
  if (response.status === WRONG_KEY) sessionStorage.clear();
  const { error }: Failure = await response.json();
  throw new Problem(error.message, response.status, error.path);
}

export type Api = <T>(path: string, call?: Call) => Promise<T>;

/** `send` for JSON answers, in the reader's language. */
export function useApi(): Api {
  const [language] = useLanguage();
  return useCallback(async (path, call) => (await send(path, language, call)).json(), [language]);
}

export interface Fetched<T> {
  /** While a new answer is on its way, this is still the last one. */
  readonly value?: T;
  readonly problem?: Problem;
  /** Whether it answers the question as it now stands. */
  readonly fresh: boolean;
}

/**
 * Asks again whenever the path, the body, the language or `version` changes, and until the server answers
 * and the campaign's file is not locked. A null path asks nothing.
 */
export function useFetched<T>(path: string | null, body?: unknown, version?: unknown): Fetched<T> {
  const [language] = useLanguage();
  const question = JSON.stringify({ path, body, language, version });
  const [fetched, setFetched] = useState<{ question?: string; value?: T; problem?: Problem }>({});

  useEffect(() => {
    const { path, body, language } = JSON.parse(question);
    if (path === null) return;
    const stop = new AbortController();
    const ask = async (): Promise<void> => {
      try {
        const value: T = await (await send(path, language, { body, signal: stop.signal })).json();
        if (!stop.signal.aborted) setFetched({ question, value });
      } catch (error) {
        if (stop.signal.aborted) return;
        const problem = error as Problem;
        const passing = !problem.status || problem.status === LOCKED;
        setFetched(({ value }) => ({ question, problem, value: passing ? value : undefined }));
        if (passing) setTimeout(ask, RETRY_MS);
      }
    };
    void ask();
    return () => stop.abort();
  }, [question]);

  return path === null ? { fresh: true } : { ...fetched, fresh: fetched.question === question };
}
