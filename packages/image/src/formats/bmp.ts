import { ByteReader } from '../byte-reader.ts';
import { paletteColour, rgba, sampleAt, toByte } from '../colour.ts';
import { damaged, unsupported } from '../image-error.ts';
import { orient } from '../orientation.ts';
import { createImage, ignoreBlankAlpha, type RgbaImage, setPixel } from '../rgba-image.ts';

const FILE_HEADER_BYTES = 14;
const CORE_HEADER_BYTES = 12;
const INFO_HEADER_BYTES = 40;
/** The sizes of the Windows headers that hold an alpha mask. */
const ALPHA_HEADER_SIZES = [56, 108, 124];
const HEADER_SIZES = [CORE_HEADER_BYTES, INFO_HEADER_BYTES, 52, 64, ...ALPHA_HEADER_SIZES];

const [PLAIN, RLE8, RLE4, MASKS, ALPHA_MASKS] = [0, 1, 2, 3, 6];
const DEPTHS_BY_COMPRESSION: Readonly<Partial<Record<number, readonly number[]>>> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [MASKS]: [16, 32],
  [ALPHA_MASKS]: [16, 32],
};

/** What follows a zero count in run-length data. A greater number is that many literal pixels. */
const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];

interface Header {
  readonly size: number;
  readonly width: number;
  /** Negative when the top row comes first. */
  readonly height: number;
  readonly bits: number;
  readonly compression: number;
}

export function decode(bytes: Uint8Array): RgbaImage {
  const file = new ByteReader(bytes, 'little-endian');
  const pixelsAt = file.seek(10).u32();
  const header = readHeader(file);
  const { size, bits, compression } = header;
  const image = createImage(header.width, Math.abs(header.height));
  if (!DEPTHS_BY_COMPRESSION[compression]?.includes(bits)) {
    throw unsupported(`a ${bits}-bit BMP with compression ${compression}`);
  }
  if (pixelsAt < FILE_HEADER_BYTES + size) throw damaged('its pixels start inside its header');

  if (bits > 8) {
    const masks = readMasks(file, header);
    readMaskedRows(file.seek(pixelsAt), image, { bits, masks });
    ignoreBlankAlpha(image);
  } else {
    const palette = readPalette(file, header, pixelsAt);
    const read = compression === PLAIN ? readIndexedRows : readRuns;
    read(file.seek(pixelsAt), image, { bits, palette });
  }
  return orient(image, { flipY: header.height > 0 });
}

function readHeader(file: ByteReader): Header {
  const size = file.u32();
  if (!HEADER_SIZES.includes(size)) throw unsupported(`a BMP with a ${size}-byte header`);
  if (size === CORE_HEADER_BYTES) {
    return { size, width: file.u16(), height: file.u16(), bits: file.skip(2).u16(), compression: PLAIN };
  }
  return { size, width: file.u32() | 0, height: file.u32() | 0, bits: file.skip(2).u16(), compression: file.u32() };
}

/** The palette is whatever lies between the header and the pixels. */
function readPalette(file: ByteReader, { size, bits }: Header, pixelsAt: number): number[] {
  const entryBytes = size === CORE_HEADER_BYTES ? 3 : 4;
  file.seek(FILE_HEADER_BYTES + size);
  return Array.from({ length: Math.min(1 << bits, Math.floor((pixelsAt - file.offset) / entryBytes)) }, () => {
    const [blue, green, red] = file.bytes(entryBytes);
    return rgba(red, green, blue);
  });
}

/** The bits of a pixel that hold red, green, blue and alpha. */
function readMasks(file: ByteReader, { size, bits, compression }: Header): number[] {
  if (compression === PLAIN) {
    return bits === 16 ? [0x7c00, 0x03e0, 0x001f, 0] : [0xff0000, 0xff00, 0xff, bits === 32 ? 0xff000000 : 0];
  }
  const hasAlpha = compression === ALPHA_MASKS || ALPHA_HEADER_SIZES.includes(size);
  file.seek(FILE_HEADER_BYTES + INFO_HEADER_BYTES);
  return [file.u32(), file.u32(), file.u32(), hasAlpha ? file.u32() : 0];
}

function paddedRowBytes(width: number, bits: number): number {
  return Math.ceil((width * bits) / 32) * 4;
}

function readMaskedRows(file: ByteReader, image: RgbaImage, { bits, masks }: { bits: number; masks: number[] }): void {
  let at = 0;
  for (let y = 0; y < image.height; y++) {
    const row = file.section(paddedRowBytes(image.width, bits));
    for (let x = 0; x < image.width; x++) {
      const pixel = row.unsigned(bits / 8);
      for (const mask of masks) image.data[at++] = mask === 0 ? 0 : toByte((pixel & mask) >>> 0, mask);
    }
  }
}

interface Indexing {
  readonly bits: number;
  readonly palette: readonly number[];
}

function readIndexedRows(file: ByteReader, image: RgbaImage, { bits, palette }: Indexing): void {
  const { width, height } = image;
  for (let y = 0; y < height; y++) {
    const row = file.bytes(paddedRowBytes(width, bits));
    for (let x = 0; x < width; x++) setPixel(image, y * width + x, paletteColour(palette, sampleAt(row, x, bits)));
  }
}

function readRuns(file: ByteReader, image: RgbaImage, { bits, palette }: Indexing): void {
  const { width, height } = image;
  // Pixels that the runs jump over keep the palette's first colour.
  const indices = new Uint8Array(width * height);
  let x = 0;
  let y = 0;
  const draw = (count: number, samples: Uint8Array): void => {
    const period = (samples.length * 8) / bits;
    // Some writers encode a row's padding too, so what falls outside is dropped.
    for (let i = 0; i < count && x < width; i++) indices[y * width + x++] = sampleAt(samples, i % period, bits);
  };
  while (y < height) {
    const count = file.u8();
    if (count > 0) {
      draw(count, file.bytes(1));
      continue;
    }
    const command = file.u8();
    if (command === END_OF_IMAGE) break;
    if (command === END_OF_ROW) {
      x = 0;
      y++;
    } else if (command === JUMP) {
      x += file.u8();
      y += file.u8();
    } else draw(command, file.bytes(Math.ceil((command * bits) / 16) * 2));
  }
  for (let pixel = 0; pixel < indices.length; pixel++) setPixel(image, pixel, paletteColour(palette, indices[pixel]));
}
