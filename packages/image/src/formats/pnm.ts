import { ByteReader } from '../byte-reader.ts';
import { rgba, sampleAt, toByte } from '../colour.ts';
import { damaged } from '../image-error.ts';
import { createImage, type RgbaImage, setPixel } from '../rgba-image.ts';

const [TAB, LINE_FEED, RETURN, SPACE, HASH, ZERO, NINE, LETTER_P] = [9, 10, 13, 32, 35, 48, 57, 80];

/** P1 to P3 are bitmaps, greys and colours as text, and P4 to P6 are the same in binary. */
export function decode(bytes: Uint8Array): RgbaImage {
  // A text editor may have put a byte order mark before the P.
  const file = new ByteReader(bytes, 'big-endian').seek(bytes.indexOf(LETTER_P) + 1);
  const variant = file.u8() - ZERO;
  const isBitmap = variant % 3 === 1;
  const channels = variant % 3 === 0 ? 3 : 1;
  const image = createImage(readNumber(file), readNumber(file));
  const max = isBitmap ? 1 : readNumber(file);
  if (max < 1 || max > 0xffff) throw damaged(`its maximum value is ${max}, not 1 to 65535`);

  let readSample = (): number => (isBitmap ? readDigit(file) : readNumber(file));
  if (variant > 3) {
    const bits = isBitmap ? 1 : 8 * (max > 255 ? 2 : 1);
    readSample = binarySamples(file, { bits, perRow: image.width * channels, rows: image.height });
  }
  const readLevel = (): number => {
    const sample = readSample();
    if (sample > max) throw damaged(`a pixel has the value ${sample}, above the maximum of ${max}`);
    // In a bitmap, 1 is ink.
    return toByte(isBitmap ? 1 - sample : sample, max);
  };
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const first = readLevel();
    setPixel(image, pixel, channels === 3 ? rgba(first, readLevel(), readLevel()) : rgba(first, first, first));
  }
  return image;
}

function binarySamples(file: ByteReader, layout: { bits: number; perRow: number; rows: number }): () => number {
  const { bits, perRow, rows } = layout;
  const rowBytes = Math.ceil((perRow * bits) / 8);
  // One blank ends the header. A Windows line ending is two, and the file's length tells it from a pixel of value 10.
  if (file.peek() === HASH) skipComment(file);
  if (file.u8() === RETURN && file.peek() === LINE_FEED && file.remaining > rowBytes * rows) file.skip(1);
  let row = file.bytes(rowBytes);
  let next = 0;
  return () => {
    if (next === perRow) {
      row = file.bytes(rowBytes);
      next = 0;
    }
    return sampleAt(row, next++, bits);
  };
}

function readNumber(file: ByteReader): number {
  let value = readDigit(file);
  while (isDigit(file.peek())) value = value * 10 + file.u8() - ZERO;
  return value;
}

/** The next digit, after any blanks and comments. */
function readDigit(file: ByteReader): number {
  for (;;) {
    const byte = file.u8();
    if (isDigit(byte)) return byte - ZERO;
    if (byte === HASH) skipComment(file);
    else if (byte !== SPACE && (byte < TAB || byte > RETURN)) throw damaged(`byte ${file.offset} should be a digit`);
  }
}

/** Stops before the line ending. */
function skipComment(file: ByteReader): void {
  while (file.peek() !== LINE_FEED && file.peek() !== RETURN) file.skip(1);
}

function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= ZERO && byte <= NINE;
}
