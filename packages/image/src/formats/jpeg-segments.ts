import { ByteReader } from '../byte-reader.ts';
import { damaged, truncated } from '../image-error.ts';

const PREFIX = 0xff;
const END_OF_IMAGE = 0xd9;
export const SCAN = 0xda;

export interface Segment {
  readonly marker: number;
  /** What follows the length field, without a scan's coded pixels. */
  readonly body: Uint8Array;
  /** From the marker on, with a scan's coded pixels. */
  readonly whole: Uint8Array;
}

/** Yields a JPEG's segments, and throws if the file ends before its end marker. */
export function* readSegments(bytes: Uint8Array): Generator<Segment, undefined> {
  const file = new ByteReader(bytes, 'big-endian').skip(2);
  for (;;) {
    const start = findMarker(bytes, file.offset);
    const marker = file.seek(start + 1).u8();
    if (marker === END_OF_IMAGE) return;
    const length = file.u16();
    if (length < 2) throw damaged('a JPEG segment has an impossible length');
    const body = file.bytes(length - 2);
    if (marker === SCAN) file.seek(findMarker(bytes, file.offset));
    yield { marker, body, whole: bytes.subarray(start, file.offset) };
  }
}

/** Passes over coded pixels, restart markers and padding. */
function findMarker(bytes: Uint8Array, from: number): number {
  for (let at = from; at < bytes.length - 1; at++) {
    if (bytes[at] !== PREFIX) continue;
    const next = bytes[at + 1];
    const isRestart = next >= 0xd0 && next <= 0xd7;
    if (next !== 0 && next !== PREFIX && !isRestart) return at;
  }
  throw truncated();
}
