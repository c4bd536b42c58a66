import { deflateSync } from 'node:zlib';

// Writes Aseprite files, chunk by chunk, by the layout in its specification.

type Bytes = number[];

const word = (value: number): Bytes => [value & 255, (value >> 8) & 255];
const dword = (value: number): Bytes => [...word(value), ...word(value >> 16)];
const zeros = (count: number): Bytes => new Array(count).fill(0);
const packed = (bytes: Bytes): Bytes => [...deflateSync(Uint8Array.from(bytes))];
const sized = (body: Bytes): Bytes => [...dword(body.length + 4), ...body];
const chunk = (type: number, ...parts: Bytes[]): Bytes => sized([...word(type), ...parts.flat()]);

function string(text: string): Bytes {
  const bytes = new TextEncoder().encode(text);
  return [...word(bytes.length), ...bytes];
}

interface Header {
  readonly width: number;
  readonly height: number;
  readonly bits?: 8 | 16 | 32;
  readonly transparentIndex?: number;
  readonly composesGroups?: boolean;
}

/** The first frame's chunks begin with the layers. */
export function asepriteFile(header: Header, ...frames: { milliseconds?: number; chunks: Bytes[] }[]): Uint8Array {
  const { width, height, bits = 32, transparentIndex = 0, composesGroups = false } = header;
  const start = [0xa5e0, frames.length, width, height, bits].flatMap(word);
  const fields = [...start, ...dword(composesGroups ? 3 : 1), ...word(100), ...zeros(8), transparentIndex];
  const bodies = frames.flatMap(({ milliseconds = 100, chunks }) =>
    sized([...[0xf1fa, chunks.length, milliseconds, 0].flatMap(word), ...dword(chunks.length), ...chunks.flat()]),
  );
  return Uint8Array.from(sized([...fields, ...zeros(124 - fields.length), ...bodies]));
}

/** Flags: 1 visible, 8 background, 64 reference. Types: 0 image, 1 group, 2 tilemap, which uses tileset 0. */
export function layer(name: string, { flags = 1, type = 0, depth = 0, blend = 0, opacity = 255 } = {}): Bytes {
  const fields = [flags, type, depth, 0, 0, blend].flatMap(word);
  return chunk(0x2004, fields, [opacity], zeros(3), string(name), type === 2 ? dword(0) : []);
}

function celChunk(index: number, type: number, body: Bytes, { x = 0, y = 0, opacity = 255, zIndex = 0 } = {}): Bytes {
  return chunk(0x2005, [index, x, y].flatMap(word), [opacity], word(type), word(zIndex), zeros(5), body);
}

/** `rows` are of pixels, and a pixel is its bytes. */
export function cel(
  index: number,
  rows: Bytes[][],
  options: { x?: number; y?: number; opacity?: number; zIndex?: number; raw?: boolean } = {},
): Bytes {
  const pixels = options.raw ? rows.flat(2) : packed(rows.flat(2));
  return celChunk(index, options.raw ? 0 : 2, [...word(rows[0].length), ...word(rows.length), ...pixels], options);
}

export function linkedCel(index: number, frame: number): Bytes {
  return celChunk(index, 1, word(frame));
}

export const TILE_FLIPS = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

/** One row of tiles. */
export function tilemapCel(index: number, cells: number[]): Bytes {
  const masks = [0x1fffffff, ...Object.values(TILE_FLIPS)].flatMap(dword);
  const size = [cells.length, 1, 32].flatMap(word);
  return celChunk(index, 3, [...size, ...masks, ...zeros(10), ...packed(cells.flatMap(dword))]);
}

export function tileset(tiles: Bytes[][][]): Bytes {
  const data = packed(tiles.flat(3));
  const size = [tiles[0][0].length, tiles[0].length, 1].flatMap(word);
  return chunk(0x2023, [0, 6, tiles.length].flatMap(dword), size, zeros(14), string(''), dword(data.length), data);
}

export function palette(colours: Bytes[]): Bytes {
  const entries = colours.flatMap((colour) => [...word(0), ...colour]);
  return chunk(0x2019, [colours.length, 0, colours.length - 1].flatMap(dword), zeros(8), entries);
}

export function tags(
  ...list: { name: string; from: number; to: number; direction?: number; repeat?: number }[]
): Bytes {
  const entries = list.map(({ name, from, to, direction = 0, repeat = 0 }) =>
    [word(from), word(to), [direction], word(repeat), zeros(10), string(name)].flat(),
  );
  return chunk(0x2018, word(list.length), zeros(8), ...entries);
}

/** A key is its frame, its rectangle, its centre's rectangle and its pivot: eleven numbers. */
export function slice(name: string, ...keys: number[][]): Bytes {
  return chunk(0x2022, [keys.length, 3, 0].flatMap(dword), string(name), keys.flat().flatMap(dword));
}

export function userData(text: string): Bytes {
  return chunk(0x2020, dword(1), string(text));
}
