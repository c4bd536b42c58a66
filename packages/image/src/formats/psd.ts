import { ByteReader } from '../byte-reader.ts';
import { lightToByte, paletteColour, rgba, sampleAt, toByte } from '../colour.ts';
import { damaged, unsupported } from '../image-error.ts';
import { createImage, type RgbaImage, setPixel } from '../rgba-image.ts';
import { marksTransparency, readResources } from './psd-sections.ts';

const [BITMAP, GREY, INDEXED, RGB, CMYK, DUOTONE, LAB] = [0, 1, 2, 3, 4, 8, 9];
const MODES: Readonly<Partial<Record<number, { colours: number; depths: readonly number[] }>>> = {
  [BITMAP]: { colours: 1, depths: [1] },
  [GREY]: { colours: 1, depths: [8, 16, 32] },
  [INDEXED]: { colours: 1, depths: [8] },
  [RGB]: { colours: 3, depths: [8, 16, 32] },
  [CMYK]: { colours: 4, depths: [8, 16] },
  [DUOTONE]: { colours: 1, depths: [8] },
};
const [RAW, PACK_BITS] = [0, 1];
const MATTE_ROUNDING = 2;

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** How many channels the file holds, and how many of them, from the first, are colours. */
  readonly channels: number;
  readonly colours: number;
  readonly hasAlpha: boolean;
}

/** Reads the flattened picture that follows the layers. The layers themselves are skipped. */
export function decode(bytes: Uint8Array): RgbaImage {
  const file = new ByteReader(bytes, 'big-endian');
  if (file.skip(4).u16() !== 1) throw unsupported("Photoshop's large document format");
  const [channels, height, width, depth, mode] = [file.skip(6).u16(), file.u32(), file.u32(), file.u16(), file.u16()];
  const image = createImage(width, height);
  const known = MODES[mode];
  if (mode === LAB) throw unsupported('a PSD in Lab colours');
  if (!known?.depths.includes(depth)) throw unsupported(`a ${depth}-bit PSD in colour mode ${mode}`);
  const { colours } = known;
  if (channels < colours) throw damaged(`it has ${channels} channels but needs ${colours}`);
  const modeData = file.bytes(file.u32());
  const transparentIndex = readResources(file.section(file.u32()));
  const hasAlpha = marksTransparency(file.section(file.u32())) && channels > colours;

  const planes = readPlanes(file, { width, height, depth, channels, colours, hasAlpha });
  if (mode === INDEXED) {
    const palette = readPalette(modeData, transparentIndex);
    for (let pixel = 0; pixel < width * height; pixel++)
      setPixel(image, pixel, paletteColour(palette, planes[0][pixel]));
  } else paint(image, planes.slice(0, colours), hasAlpha ? planes[colours] : undefined);
  if (hasAlpha) removeWhiteMatte(image);
  return image;
}

/** All the reds, then all the greens, then all the blues. */
function readPalette(table: Uint8Array, transparentIndex: number | undefined): number[] {
  if (table.length < 768) throw damaged('its palette is incomplete');
  return Array.from({ length: 256 }, (_, i) =>
    rgba(table[i], table[256 + i], table[512 + i], i === transparentIndex ? 0 : 255),
  );
}

/** One byte a pixel for each colour, then for alpha. Further channels are never expanded, however many there are. */
function readPlanes(file: ByteReader, { width, height, depth, channels, colours, hasAlpha }: Layout): Uint8Array[] {
  const compression = file.u16();
  if (compression !== RAW && compression !== PACK_BITS) throw unsupported('a PSD with ZIP compression');
  const packedLengths = compression === PACK_BITS ? file.section(channels * height * 2) : undefined;
  const row = new Uint8Array(Math.ceil((width * depth) / 8));
  const floats = new DataView(row.buffer);
  const levelAt = (x: number, isAlpha: boolean): number => {
    if (depth === 1) return sampleAt(row, x, 1) ? 0 : 255;
    if (depth < 32) return toByte(sampleAt(row, x, depth), (1 << depth) - 1);
    const value = floats.getFloat32(x * 4);
    return isAlpha ? toByte(Math.min(Math.max(value, 0), 1), 1) : lightToByte(value);
  };
  return Array.from({ length: hasAlpha ? colours + 1 : colours }, (_, channel) => {
    const plane = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      if (packedLengths) unpackBits(file.section(packedLengths.u16()), row);
      else row.set(file.bytes(row.length));
      for (let x = 0; x < width; x++) plane[y * width + x] = levelAt(x, channel === colours);
    }
    return plane;
  });
}

function unpackBits(packed: ByteReader, row: Uint8Array): void {
  for (let at = 0; at < row.length; ) {
    const packet = packed.u8();
    if (packet === 128) continue;
    const count = packet < 128 ? packet + 1 : 257 - packet;
    if (at + count > row.length) throw damaged('a run of pixels passes the end of its row');
    if (packet < 128) row.set(packed.bytes(count), at);
    else row.fill(packed.u8(), at, at + count);
    at += count;
  }
}

/** `planes` is grey, RGB or CMYK. Inks are stored inverted, so CMY reads as RGB, which black then dims. */
function paint({ data }: RgbaImage, planes: readonly Uint8Array[], alphas: Uint8Array | undefined): void {
  const [red, green = red, blue = red] = planes;
  const black = planes.at(3);
  const colours = [red, green, blue];
  for (let pixel = 0; pixel < red.length; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      const level = colours[channel][pixel];
      data[pixel * 4 + channel] = black ? (level * black[pixel]) / 255 : level;
    }
    data[pixel * 4 + 3] = alphas ? alphas[pixel] : 255;
  }
}

/** Photoshop flattens onto white. Some other writers don't, which shows in a pixel too dark to be such a blend. */
function removeWhiteMatte({ data }: RgbaImage): void {
  const alphaOf = (at: number): number => data[at | 3];
  if (data.some((level, at) => at % 4 < 3 && 255 - level > alphaOf(at) + MATTE_ROUNDING)) return;
  for (let at = 0; at < data.length; at++) {
    if (at % 4 < 3 && alphaOf(at) > 0) data[at] = 255 - ((255 - data[at]) * 255) / alphaOf(at);
  }
}
