import { ByteReader } from '../byte-reader.ts';
import { paletteColour, rgba, rgbPalette, sampleAt, toByte } from '../colour.ts';
import { damaged } from '../image-error.ts';
import { createImage, type RgbaImage, setPixel } from '../rgba-image.ts';
import { type Chunk, readChunks } from './png-chunks.ts';
import { inflateRows, unfilter } from './png-rows.ts';

interface ColourType {
  readonly channels: number;
  readonly depths: readonly number[];
  readonly indexed?: boolean;
}

const COLOUR_TYPES: Readonly<Partial<Record<number, ColourType>>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8], indexed: true },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The pixels that each pass holds, as [left, top, stepX, stepY]. */
const ONE_PASS = [[0, 0, 1, 1]];
const ADAM7_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Header extends ColourType {
  readonly image: RgbaImage;
  readonly depth: number;
  readonly interlaced: boolean;
}

type ColourAt = (row: Uint8Array, x: number) => number;

export function decode(bytes: Uint8Array): RgbaImage {
  const chunks = readChunks(bytes);
  const header = readHeader(chunks.next().value);
  const stream = new Uint8Array(bytes.length);
  let streamLength = 0;
  let palette: Uint8Array = new Uint8Array();
  let transparency: Uint8Array = new Uint8Array();
  for (const { type, body } of chunks) {
    if (type === 'PLTE') palette = body;
    else if (type === 'tRNS') transparency = body;
    else if (type === 'IDAT') {
      stream.set(body, streamLength);
      streamLength += body.length;
    }
  }
  const colourAt = header.indexed ? indexedColours(header, palette, transparency) : directColours(header, transparency);
  paint(header, stream.subarray(0, streamLength), colourAt);
  return header.image;
}

function readHeader(chunk: Chunk | undefined): Header {
  if (chunk?.type !== 'IHDR' || chunk.body.length !== 13) throw damaged('its PNG header is missing');
  const fields = new ByteReader(chunk.body, 'big-endian');
  const image = createImage(fields.u32(), fields.u32());
  const [depth, typeNumber, compression, filtering, interlacing] = fields.bytes(5);
  const type = COLOUR_TYPES[typeNumber];
  if (!type?.depths.includes(depth)) throw damaged(`PNG has no colour type ${typeNumber} of ${depth} bits`);
  if (compression !== 0 || filtering !== 0 || interlacing > 1) throw damaged('its PNG header names an unknown method');
  return { ...type, image, depth, interlaced: interlacing === 1 };
}

function indexedColours({ depth }: Header, entries: Uint8Array, alphas: Uint8Array): ColourAt {
  const palette = rgbPalette(entries).map((opaque, index) => opaque - 255 + (alphas[index] ?? 255));
  return (row, x) => paletteColour(palette, sampleAt(row, x, depth));
}

/** `transparency` may name one colour as see-through, in a 16-bit sample for each channel. */
function directColours({ depth, channels }: Header, transparency: Uint8Array): ColourAt {
  const max = (1 << depth) - 1;
  const hasAlpha = channels % 2 === 0;
  const [greenAt, blueAt] = channels < 3 ? [0, 0] : [1, 2];
  const hasKey = !hasAlpha && transparency.length === channels * 2;
  const key = [0, greenAt, blueAt].map((channel) => (hasKey ? sampleAt(transparency, channel, 16) & max : -1));
  return (row, x) => {
    const first = x * channels;
    const red = sampleAt(row, first, depth);
    const green = sampleAt(row, first + greenAt, depth);
    const blue = sampleAt(row, first + blueAt, depth);
    let alpha = hasAlpha ? sampleAt(row, first + channels - 1, depth) : max;
    if (red === key[0] && green === key[1] && blue === key[2]) alpha = 0;
    return rgba(toByte(red, max), toByte(green, max), toByte(blue, max), toByte(alpha, max));
  };
}

function paint({ image, depth, channels, interlaced }: Header, stream: Uint8Array, colourAt: ColourAt): void {
  const pixelBits = depth * channels;
  const passes = (interlaced ? ADAM7_PASSES : ONE_PASS)
    .map(([left, top, stepX, stepY]) => {
      const columns = Math.ceil((image.width - left) / stepX);
      const rows = Math.ceil((image.height - top) / stepY);
      return { left, top, stepX, stepY, columns, rows, lineBytes: 1 + Math.ceil((columns * pixelBits) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, lineBytes }) => sum + rows * lineBytes, 0);
  const lines = new ByteReader(inflateRows(stream, size), 'big-endian');
  for (const { left, top, stepX, stepY, columns, lineBytes } of passes) {
    let row: Uint8Array = new Uint8Array(lineBytes);
    for (let y = top; y < image.height; y += stepY) {
      row = unfilter(lines.bytes(lineBytes), row, Math.ceil(pixelBits / 8));
      for (let x = 0; x < columns; x++) setPixel(image, y * image.width + left + x * stepX, colourAt(row, x));
    }
  }
}
