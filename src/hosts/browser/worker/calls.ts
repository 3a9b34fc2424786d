import { type Call, LINES, type Reply } from '../protocol.ts';

/** Answers the calls of any number of tabs. */
export function callHandler(
  fetch: (request: Request) => Promise<Response>,
): (call: Call, reply: (reply: Reply) => void) => Promise<void> {
  const underWay = new Map<string, AbortController>();
  return async ({ tab, call, request }, reply) => {
    const key = `${tab} ${call}`;
    underWay.get(key)?.abort();
    if (!request) return;
    const cancel = new AbortController();
    const { signal } = cancel;
    underWay.set(key, cancel);
    try {
      const response = await fetch(new Request(request.url, { ...request, signal }));
      if (response.headers.get('content-type') !== LINES)
        return reply({ call, status: response.status, body: await response.arrayBuffer() });
      await response.body?.pipeTo(new WritableStream({ write: (lines) => reply({ call, lines }) }), {
        signal,
      });
      reply({ call, lines: null });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (underWay.get(key) === cancel) underWay.delete(key);
    }
  };
}
