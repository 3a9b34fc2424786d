import type { LabEvent } from '../../api/odds/api.ts';
import { format, type Language } from '../../language/message.ts';
import { Problem, send } from '../client/http.ts';
import { linesOf } from '../client/lines.ts';

const LOST = {
  en: 'scarbook stopped before it had the answer.',
  it: 'scarbook si è fermato prima di avere la risposta.',
};

/** What a task in the lab's threads tells, as it comes. Unless it is cancelled, the last is what it found or a fault. */
export async function* labEvents<T>(
  path: string,
  body: unknown,
  language: Language,
  signal: AbortSignal,
): AsyncGenerator<LabEvent<T>> {
  let message = format(LOST, language);
  try {
    for await (const line of linesOf(await send(path, language, { body, signal }))) {
      if (signal.aborted) return;
      const event: LabEvent<T> = JSON.parse(line);
      yield event;
      if ('found' in event || 'fault' in event) return;
    }
  } catch (error) {
    if (error instanceof Problem) message = error.message;
  }
  if (!signal.aborted) yield { fault: { message, path: [], tooLarge: false } };
}
