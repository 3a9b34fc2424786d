/** A rulebook in the fragment of an address, which no browser sends to a server. */

import { Refusal } from '../../language/refusal.ts';
import { TEXT } from './messages.ts';

export const LINK_PART = 'rulebook';
/** A rulebook has at most 100,000 characters, of up to three bytes each. */
export const MOST_BYTES = 300_000;
/** Deflate can grow a thousandfold, so it is fed a little at a time. */
const PIECE = 1024;

/** It names no campaign and no key. */
export async function linkFor(
  text: string,
  { origin, pathname }: Pick<URL, 'origin' | 'pathname'>,
): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${origin}${pathname}#${new URLSearchParams({ screen: 'workshop', [LINK_PART]: packed })}`;
}

/** The text in a link from any host. Deflate's checksum shows a link that was cut short or changed. */
export async function textIn(link: string): Promise<string> {
  // Mail wraps a long line.
  const packed = new URLSearchParams(link.replace(/\s/g, '').split('#')[1]).get(LINK_PART);
  if (packed === null) throw new Refusal(TEXT.notALink);
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
      each.charCodeAt(0),
    );
    return await inflated(bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(TEXT.brokenLink);
  }
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let [fed, size, text] = [0, 0, ''];
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(fed, fed + PIECE));
      fed += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new Refusal(TEXT.tooLarge);
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}
