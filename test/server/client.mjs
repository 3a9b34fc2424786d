// A client of the server, on node:http because fetch will not send a Host of our choosing.
import { request } from 'node:http';
import { WebSocket } from 'ws';

/**
 * Resolves to `{ status, headers, text, json }`. A body that is not text is sent as JSON.
 * Of an answer in several lines, `json` is the last.
 */
export function send(url, { key, method = 'GET', body, headers, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = { ...(key && { authorization: `Bearer ${key}` }), ...headers };
    request(url, { method, headers: sent, agent: false, ...options }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('error', reject).on('end', () => {
        const { statusCode: status, headers } = response;
        const isJson = text !== '' && headers['content-type']?.includes('json');
        resolve({
          status,
          headers,
          text,
          json: isJson ? JSON.parse(text.trim().split('\n').at(-1)) : undefined,
        });
      });
    })
      .on('error', reject)
      .end(
        body === undefined || typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
      );
  });
}

/** Opens a live view. `ended` resolves when its connection is gone, for whatever reason. */
export function watch(url, key, onView, options = {}) {
  const [views, closeReasons] = [[], []];
  const socket = new WebSocket(url, { headers: { authorization: `Bearer ${key}` }, ...options }).on(
    'message',
    (data) => {
      const text = String(data);
      if (!text.startsWith('{')) text && closeReasons.push(text);
      else if (onView) onView(text);
      else views.push(JSON.parse(text));
    },
  );
  const ended = new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
  return { views, closeReasons, socket, ended, close: () => socket.terminate() };
}

/** The key in a link's path. */
export function keyOf(path) {
  return path.split(/#(?:key=)?/)[1];
}
