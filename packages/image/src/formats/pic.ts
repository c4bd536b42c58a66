import { ByteReader } from '../byte-reader.ts';
import { damaged, unsupported } from '../image-error.ts';
import { createImage, type RgbaImage } from '../rgba-image.ts';

const TAG_AT = 88;
const PASSES_AT = 104;
const [RAW, RUNS, MIXED] = [0, 1, 2];
/** In mixed coding, a smaller packet counts literals, a greater one counts repeats, and this one has a 16-bit count. */
const LONG_RUN = 128;

/** Each row is stored once for each pass, which holds some of its channels. */
interface Pass {
  readonly coding: number;
  /** Offsets into an RGBA pixel. */
  readonly channels: readonly number[];
}

/** Reads Softimage PIC. */
export function decode(bytes: Uint8Array): RgbaImage {
  const file = new ByteReader(bytes, 'big-endian');
  if (file.seek(TAG_AT).text(4) !== 'PICT') throw damaged('its PIC header lacks the PICT tag');
  const image = createImage(file.u16(), file.u16());
  const passes = readPasses(file.seek(PASSES_AT));
  // A channel that no pass holds is at full strength.
  image.data.fill(255);
  const rowBytes = image.width * 4;
  for (let y = 0; y < image.height; y++) {
    const row = image.data.subarray(y * rowBytes, (y + 1) * rowBytes);
    for (const pass of passes) readRow(file, row, pass);
  }
  return image;
}

function readPasses(file: ByteReader): Pass[] {
  const passes: Pass[] = [];
  for (;;) {
    const [moreFollow, bits, coding, mask] = file.bytes(4);
    if (bits !== 8) throw unsupported(`a PIC with ${bits}-bit channels`);
    if (![RAW, RUNS, MIXED].includes(coding)) throw unsupported(`a PIC with coding ${coding}`);
    const channels = [0, 1, 2, 3].filter((channel) => mask & (0x80 >> channel));
    // With each channel in one pass only, the work is bounded by the image's size.
    const isRepeated = passes.some((pass) => pass.channels.some((channel) => channels.includes(channel)));
    if (channels.length === 0 || isRepeated) throw damaged('its list of channels is invalid');
    passes.push({ coding, channels });
    if (!moreFollow) return passes;
  }
}

function readRow(file: ByteReader, row: Uint8ClampedArray, { coding, channels }: Pass): void {
  const width = row.length / 4;
  for (let x = 0; x < width; ) {
    let count = width;
    let repeats = false;
    if (coding !== RAW) {
      const packet = file.u8();
      repeats = coding === RUNS || packet >= LONG_RUN;
      if (coding === RUNS) count = packet;
      else if (packet === LONG_RUN) count = file.u16();
      else count = repeats ? packet - 127 : packet + 1;
    }
    if (count === 0 || x + count > width) throw damaged('a run of pixels does not fit its row');
    for (let i = 0; i < count; i++, x++) {
      for (const channel of channels) row[x * 4 + channel] = repeats && i > 0 ? row[(x - 1) * 4 + channel] : file.u8();
    }
  }
}
