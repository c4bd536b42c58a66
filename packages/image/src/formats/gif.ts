import { ByteReader } from '../byte-reader.ts';
import { paletteColour, rgbPalette } from '../colour.ts';
import { damaged } from '../image-error.ts';
import { checkDimensions } from '../limits.ts';
import { createImage, type RgbaImage, setPixel } from '../rgba-image.ts';
import { expandLzw } from './gif-lzw.ts';

const FRAME = 0x2c;
const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const HAS_PALETTE = 0x80;
const INTERLACED = 0x40;
const HAS_TRANSPARENCY = 0x01;

/** The rows that each pass holds, as [first, step]. */
const ONE_PASS = [[0, 1]];
const INTERLACED_PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

/** Reads the first frame. What it leaves uncovered is transparent. */
export function decode(bytes: Uint8Array): RgbaImage {
  const file = new ByteReader(bytes, 'little-endian').skip(6);
  const [screenWidth, screenHeight, screenFlags] = [file.u16(), file.u16(), file.u8()];
  const sharedPalette = readPalette(file.skip(2), screenFlags);
  const transparent = readUpToFrame(file);
  const [left, top, width, height, flags] = [file.u16(), file.u16(), file.u16(), file.u16(), file.u8()];
  // Browsers enlarge the screen to hold a first frame that sticks out of it.
  const image = createImage(Math.max(screenWidth, left + width), Math.max(screenHeight, top + height));
  checkDimensions(width, height);
  const palette = readPalette(file, flags) ?? sharedPalette ?? [];
  if (transparent !== undefined) palette[transparent] = (palette[transparent] ?? 0) & ~0xff;

  const indexBits = file.u8();
  const indices = expandLzw(readBlocks(file), indexBits, width * height);
  let next = 0;
  for (const [first, step] of flags & INTERLACED ? INTERLACED_PASSES : ONE_PASS) {
    for (let y = first; y < height; y += step) {
      const rowStart = (top + y) * image.width + left;
      for (let x = 0; x < width; x++) setPixel(image, rowStart + x, paletteColour(palette, indices[next++]));
    }
  }
  return image;
}

function readPalette(file: ByteReader, flags: number): number[] | undefined {
  return flags & HAS_PALETTE ? rgbPalette(file.bytes(3 * (2 << (flags & 7)))) : undefined;
}

/** Moves past the extensions before the first frame, and returns its transparent index if they give one. */
function readUpToFrame(file: ByteReader): number | undefined {
  let transparent: number | undefined;
  for (let block = file.u8(); block !== FRAME; block = file.u8()) {
    if (block !== EXTENSION) throw damaged('the GIF has no frame');
    const label = file.u8();
    const body = readBlocks(file);
    if (label === GRAPHIC_CONTROL) transparent = body[0] & HAS_TRANSPARENCY ? body[3] : undefined;
  }
  return transparent;
}

/** Joins a run of length-prefixed blocks, which an empty one ends. */
function readBlocks(file: ByteReader): Uint8Array {
  const start = file.offset;
  let total = 0;
  for (let size = file.u8(); size > 0; size = file.skip(size).u8()) total += size;
  const joined = new Uint8Array(total);
  for (let at = 0, size = file.seek(start).u8(); size > 0; at += size, size = file.u8()) {
    joined.set(file.bytes(size), at);
  }
  return joined;
}
