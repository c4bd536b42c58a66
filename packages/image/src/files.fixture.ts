import { deflateSync } from 'node:zlib';
import { writeChunk } from './formats/png-chunks.ts';

/** Bytes, with text as one byte a character. */
type Part = number | string | Uint8Array | readonly Part[];

export function join(...parts: Part[]): Uint8Array {
  const pieces = parts.map((part) => {
    if (typeof part === 'number') return Uint8Array.of(part);
    if (typeof part === 'string') return Buffer.from(part, 'latin1');
    return part instanceof Uint8Array ? part : join(...part);
  });
  return new Uint8Array(Buffer.concat(pieces));
}

export const zeros = (count: number) => new Uint8Array(count);
export const le16 = (...values: number[]) => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
export const le32 = (...values: number[]) => values.flatMap((value) => le16(value, value >> 16));
export const be16 = (...values: number[]) => values.flatMap((value) => le16(value).reverse());
export const be32 = (...values: number[]) => values.flatMap((value) => le32(value).reverse());

export function png({ size = [1, 1], depth = 8, type = 0, chunks = {} as Record<string, Part> }, ...rows: Part[]) {
  return join(
    '\x89PNG\r\n\x1a\n',
    writeChunk('IHDR', join(be32(...size), depth, type, 0, 0, 0)),
    Object.entries(chunks).map(([name, body]) => writeChunk(name, join(body))),
    writeChunk('IDAT', deflateSync(join(rows))),
    writeChunk('IEND', []),
  );
}

/** `extra` is the palette or the masks. */
export function bmp({ size = [1, 1], bits = 24, compression = 0, extra = [] as Part }, ...pixels: Part[]) {
  const header = join(le32(40, ...size), le16(1, bits), le32(compression), zeros(20), extra);
  return join('BM', le32(0, 0, 14 + header.length), header, pixels);
}

export function tga(
  { size = [1, 1], type = 2, bits = 24, descriptor = 0x20, firstEntry = 0, palette = [] as number[][] },
  ...pixels: Part[]
) {
  const paletteHeader = [le16(firstEntry, palette.length), (palette[0]?.length ?? 0) * 8];
  return join(
    2,
    palette.length ? 1 : 0,
    type,
    paletteHeader,
    le16(0, 0, ...size),
    bits,
    descriptor,
    'id',
    palette,
    pixels,
  );
}

/** The palette is black, red, green, blue. Code 4 clears the table and 5 ends. `frame` is left, top, width, height. */
export function gif({ size = [1, 1], frame = [0, 0, ...size], transparent = -1 }, codes: number[]) {
  const bits: number[] = [];
  let entries = 6;
  for (const code of codes) {
    const width = Math.min(12, (entries - 1).toString(2).length);
    for (let bit = 0; bit < width; bit++) bits.push((code >> bit) & 1);
    entries = code === 4 ? 6 : entries + 1;
  }
  const stream = zeros(Math.ceil(bits.length / 8));
  for (const [at, bit] of bits.entries()) stream[at >> 3] |= bit << (at & 7);
  const blocks: Part[] = [];
  for (let at = 0; at < stream.length; at += 255)
    blocks.push(Math.min(255, stream.length - at), stream.slice(at, at + 255));
  const control = transparent < 0 ? [] : [0x21, 0xf9, 4, 1, 0, 0, transparent, 0];
  const palette = [0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255];
  return join('GIF89a', le16(...size), 0x81, 0, 0, palette, control, ',', le16(...frame), 0, 2, blocks, 0, ';');
}

export function psd(
  { size = [1, 1], channels = 3, depth = 8, mode = 3, table = [] as Part, resources = [] as Part, layers = [] as Part },
  ...pixels: Part[]
) {
  const sections = [table, resources, layers].map((section) => [be32(join(section).length), section]);
  return join('8BPS', be16(1, 0, 0, 0, channels), be32(size[1], size[0]), be16(depth, mode), sections, be16(0), pixels);
}

/** A pass is [coding, channel mask]. */
export function pic({ size = [1, 1], passes = [[0, 0xe0]] }, ...pixels: Part[]) {
  const descriptors = passes.map((pass, index) => [index < passes.length - 1 ? 1 : 0, 8, pass]);
  return join(be32(0x5380f634), zeros(84), 'PICT', be16(...size), zeros(8), descriptors, pixels);
}

export const hdr = (size: string, ...pixels: Part[]) => join(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${size}\n`, pixels);

export const jpegSegment = (marker: number, ...body: Part[]) => join(0xff, marker, be16(join(body).length + 2), body);
