import { damaged } from '../image-error.ts';

const MAX_CODE_BITS = 12;
const MAX_CODES = 1 << MAX_CODE_BITS;

/** Expands GIF's LZW codes into exactly `count` palette indices. */
export function expandLzw(stream: Uint8Array, indexBits: number, count: number): Uint8Array {
  if (indexBits < 1 || indexBits > 8) throw damaged(`GIF has no code size of ${indexBits} bits`);
  const clear = 1 << indexBits;
  const end = clear + 1;
  const indices = new Uint8Array(count);
  // Every string in the table has been output before, so an entry is just a span of the output.
  const starts = new Uint32Array(MAX_CODES);
  const lengths = new Uint16Array(MAX_CODES);
  let nextCode = end + 1;
  let codeBits = indexBits + 1;
  let bit = 0;
  let filled = 0;
  while (filled < count) {
    const code = bit + codeBits > stream.length * 8 ? end : codeAt(stream, bit, codeBits);
    bit += codeBits;
    if (code === end) throw damaged('its compressed pixels are incomplete');
    if (code >= nextCode) throw damaged('its compressed pixels hold an unknown code');
    if (code === clear) {
      nextCode = end + 1;
      codeBits = indexBits + 1;
      continue;
    }
    const start = filled;
    if (code < clear) indices[filled++] = code;
    else for (let i = 0; i < lengths[code] && filled < count; i++) indices[filled++] = indices[starts[code] + i];
    if (nextCode < MAX_CODES) {
      // The new entry is this string and the first index of the next, whatever that turns out to be.
      starts[nextCode] = start;
      lengths[nextCode] = filled - start + 1;
      if (nextCode >= 1 << codeBits) codeBits++;
      nextCode++;
    }
  }
  return indices;
}

function codeAt(stream: Uint8Array, bit: number, bits: number): number {
  const at = bit >> 3;
  const window = stream[at] | ((stream[at + 1] ?? 0) << 8) | ((stream[at + 2] ?? 0) << 16);
  return (window >> (bit & 7)) & ((1 << bits) - 1);
}
