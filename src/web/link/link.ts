/** A text in the fragment of an address, which no browser sends to a server. */

import type { Message } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { TEXT } from './messages.ts';

/** What a link carries, and where it opens. */
export interface LinkKind {
  readonly screen: string;
  /** The part of the fragment that has the text. */
  readonly part: string;
  readonly mostBytes: number;
  readonly notOne: Message;
  readonly tooLarge: Message;
}

/** Deflate can grow a thousandfold, so it is fed a little at a time. */
const PIECE = 1024;

/** The fragment, with its `#`. It names no campaign and no key. */
export async function fragmentFor(
  { screen, part, mostBytes, tooLarge }: LinkKind,
  text: string,
): Promise<string> {
  const whole = new Blob([text]);
  if (whole.size > mostBytes) throw new Refusal(tooLarge);
  const deflated = whole.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#${new URLSearchParams({ screen, [part]: packed })}`;
}

/** A link's text, as its fragment has it. */
export function packedIn(kind: LinkKind, link: string): string {
  // Mail wraps a long line.
  const packed = new URLSearchParams(link.replace(/\s/g, '').split('#')[1]).get(kind.part);
  if (packed === null) throw new Refusal(kind.notOne);
  return packed;
}

/** The text in a link from any host. Deflate's checksum shows a link that was cut short or changed. */
export async function textIn(kind: LinkKind, link: string): Promise<string> {
  const packed = packedIn(kind, link);
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
      each.charCodeAt(0),
    );
    return await inflated(bytes, kind);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(TEXT.brokenLink);
  }
}

async function inflated(bytes: Uint8Array<ArrayBuffer>, { mostBytes, tooLarge }: LinkKind): Promise<string> {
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
    if (size > mostBytes) throw new Refusal(tooLarge);
    text += decoder.decode(part.value, { stream: true });
  }
  return text;
}
