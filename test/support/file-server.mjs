import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE_FOLDER = fileURLToPath(new URL('../../site', import.meta.url));
const SUB_PATH = '/games/my scarbook/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * A plain file server, with the site under a sub-path and no header but the type. `asked` has every path that it was
 * asked for. Set `folder` to publish another version, and `withholds` to leave some requests unanswered until `retry`.
 */
export async function serveSite(folder = SITE_FOLDER) {
  const held = [];
  const server = createServer(function answer({ url }, response) {
    const path = decodeURI(new URL(url, 'http://localhost').pathname);
    site.asked.push(path);
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || 'index.html' : undefined;
    if (name && site.withholds(name)) return void held.push(() => answer({ url }, response));
    if (!name || !existsSync(join(site.folder, name))) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(readFileSync(join(site.folder, name)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  const site = {
    folder,
    path: SUB_PATH,
    address: encodeURI(`http://127.0.0.1:${port}${SUB_PATH}`),
    asked: [],
    withholds: () => false,
    retry() {
      for (const answer of held.splice(0)) answer();
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
  return site;
}
