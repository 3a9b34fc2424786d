import { cached } from '../../../engine/data.ts';

/** What the API answers while it has no campaign, by path. The build records it, in a file for each language. */
type FirstAnswers = Readonly<Record<string, unknown>>;

export const firstAnswersFile = (language: string): string => `first-visit.${language}.json`;

const loaded = new Map<string, Promise<FirstAnswers>>();

/** The recorded answer to a request, if there is one, so that the welcome need not wait for the backend to arrive. */
export async function firstAnswer(url: string, init: RequestInit): Promise<Response | undefined> {
  if (init.method !== 'GET') return undefined;
  const { pathname, searchParams } = new URL(url, location.href);
  const file = firstAnswersFile(searchParams.get('lang') ?? '');
  const answers = cached(loaded, file, () =>
    fetch(file)
      .then((response) => response.json())
      .catch(() => ({})),
  );
  const answer = (await answers)[pathname];
  return answer === undefined ? undefined : new Response(JSON.stringify(answer));
}
