import { HonoBase } from 'hono/hono-base';
import { TrieRouter } from 'hono/router/trie-router';

/** With one router. The usual class brings three, which a browser would have to fetch. */
export class Hono extends HonoBase {
  override router: HonoBase['router'] = new TrieRouter();
}
