// A client of the server, on node:http because fetch will not send a Host of our choosing.
import { request } from 'node:http';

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

/** Opens a stream of views. `ended` resolves when its connection is gone, for whatever reason. */
export function watch(url, key, onView) {
  const views = [];
  const outgoing = request(url, { headers: { authorization: `Bearer ${key}` }, agent: false }, (response) => {
    let unread = '';
    response.on('error', () => {});
    response.setEncoding('utf8').on('data', (chunk) => {
      const events = (unread + chunk).split('\n\n');
      unread = events.pop();
      for (const event of events.filter((each) => each.startsWith('data: ')))
        (onView ?? ((text) => views.push(JSON.parse(text))))(event.slice('data: '.length));
    });
  });
  const ended = new Promise((resolve) => outgoing.on('error', () => {}).on('close', resolve));
  outgoing.end();
  return { views, ended, close: () => outgoing.destroy() };
}

/** The key in a link's path. */
export function keyOf(path) {
  return path.split(/#(?:key=)?/)[1];
}
