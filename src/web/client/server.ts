import { accessKey } from './address.ts';

async function listen(url: string, signal: AbortSignal, hear: (message: string) => void): Promise<void> {
  const socket = new WebSocket(location.origin.replace('http', 'ws') + url, ['bearer', accessKey()]);
  socket.addEventListener('message', ({ data }) => hear(data), { signal });
  await new Promise((resolve) => {
    socket.addEventListener('close', resolve);
    socket.addEventListener('open', () => signal.aborted && socket.close());
    // Closing one that is still opening counts as a failure.
    signal.addEventListener('abort', () => socket.readyState === WebSocket.OPEN && socket.close());
  });
}

/** The API over the network. */
export const SERVER = {
  listen,
  fetch: (url: string, init: RequestInit): Promise<Response> => fetch(url, init),
};
