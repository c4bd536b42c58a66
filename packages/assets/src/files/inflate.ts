import { Inflate } from 'pako';
import { clauseOf, damaged, Fault } from './fault.ts';

/** A streaming decompressor, which hands each piece of its output to `take`. */
export type Decompressor = (packed: Uint8Array, take: (piece: Uint8Array) => void) => void;

/** Reads both zlib and gzip. */
export const zlib: Decompressor = (packed, take) => {
  const stream = new Inflate();
  stream.onData = take;
  stream.push(packed, true);
  if (stream.err) throw new Error(stream.msg);
};

/** Decompresses data that must come to exactly `size` bytes, and stops as soon as there are more. */
export function inflate(packed: Uint8Array, size: number, what: string, decompress: Decompressor = zlib): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    decompress(packed, (piece) => {
      if (length + piece.length > size) throw damaged(`${what} inflates to more than the ${size} bytes that it needs`);
      bytes.set(piece, length);
      length += piece.length;
    });
  } catch (cause) {
    throw cause instanceof Fault ? cause : damaged(`${what} does not decompress (${clauseOf(cause)})`, cause);
  }
  if (length < size) throw damaged(`${what} inflates to ${length} of the ${size} bytes that it needs`);
  return bytes;
}
