import CRC32 from 'crc-32';

const encoder = new TextEncoder();

/** The CRC-32 of bytes, or of a text in UTF-8, continued from `previous`. */
export function crc32(data: string | Uint8Array, previous = 0): number {
  return CRC32.buf(typeof data === 'string' ? encoder.encode(data) : data, previous) >>> 0;
}
