import { deflate } from 'pako';
import { concatBytes } from '../concat-bytes.ts';
import { bigEndian32, PNG_SIGNATURE, writeChunk } from './png-chunks.ts';

/** Bit depth, colour type, and the default compression, filtering and interlacing. */
const RGBA_8_BIT = [8, 6, 0, 0, 0];

export function encode(width: number, height: number, data: Uint8Array | Uint8ClampedArray): Uint8Array<ArrayBuffer> {
  const rowBytes = width * 4;
  // Each row starts with its filter, left at 0 for none: flat pixel art deflates well as it is.
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  return concatBytes([
    PNG_SIGNATURE,
    writeChunk('IHDR', [...bigEndian32(width), ...bigEndian32(height), ...RGBA_8_BIT]),
    writeChunk('IDAT', deflate(rows)),
    writeChunk('IEND', []),
  ]);
}
