import { LINES } from '../protocol.ts';

/** What the API answers while it has no campaign, by path. The build records it, in a file for each language. */
export type FirstAnswers = Readonly<Record<string, unknown>>;

export const firstAnswersFile = (language: string): string => `first-visit.${language}.json`;

const loaded = new Map<string, Promise<FirstAnswers>>();

/** The recorded answer to a request, if there is one, so that the welcome need not wait for the backend to arrive. */
export async function firstAnswer(url: string, init: RequestInit): Promise<Response | undefined> {
  if (init.method !== 'GET' || new Headers(init.headers).get('accept') === LINES) return undefined;
  const { pathname, searchParams } = new URL(url, location.href);
  const file = firstAnswersFile(searchParams.get('lang') ?? '');
  const answers =
    loaded.get(file) ??
    fetch(file)
      .then((response) => response.json())
      .catch(() => ({}));
  loaded.set(file, answers);
  const answer = (await answers)[pathname];
  return answer === undefined ? undefined : new Response(JSON.stringify(answer));
}
