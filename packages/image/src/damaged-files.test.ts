import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { be16, be32, bmp, gif, hdr, join, le32, pic, png, psd, tga, zeros } from './files.fixture.ts';
import { writeChunk } from './formats/png-chunks.ts';
import { decodeImage, ImageError } from './index.ts';
import { refusalOf, sample, sampleNames } from './pictures.fixture.ts';

const palette = le32(0, 0xff0000, 0xff00);
const ramp = (count: number) => Array.from({ length: count }, (_, i) => i);
const FILES = Object.entries({
  ...Object.fromEntries(sampleNames().map((name) => [name, sample(name)])),
  'an RLE8 BMP': bmp({ size: [4, 2], bits: 8, compression: 1, extra: palette }, 4, 1, 0, 0, 0, 4, 0, 1, 2, 1, 0, 1),
  'an RLE4 BMP': bmp({ size: [4, 2], bits: 4, compression: 2, extra: palette }, 4, 0x12, 0, 0, 0, 4, 1, 0x21, 0, 1),
  'a bitmap PNM': join('P4 9 2\n', 1, 2, 3, 4),
  'a flat HDR': hdr('-Y 1 +X 4', 9, 9, 9, 130, 1, 1, 1, 2, 50, 60, 70, 128),
  'a raw PIC': pic({ size: [2, 2] }, ramp(12)),
  'a run-length PIC': pic(
    {
      size: [5, 1],
      passes: [
        [2, 0xe0],
        [1, 0x10],
      ],
    },
    0,
    1,
    2,
    3,
    128,
    be16(4),
    4,
    5,
    6,
    5,
    200,
  ),
  'a 16-bit TGA': tga({ size: [2, 2], bits: 16 }, ramp(8)),
  'a transparent GIF': gif({ size: [3, 2], transparent: 0 }, [4, 1, 6, 7, 5]),
  'a transparent PSD': psd({ channels: 4, layers: [be32(2), be16(-1)] }, 255, 200, 200, 128),
  'a float PSD': psd({ depth: 32 }, be32(0x3f800000, 0, 0x3f000000)),
});

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 2, 127, 128, 255));
const edits = fc.array(fc.record({ at: fc.nat(), remove: fc.constantFrom(1, 1, 1, 0, 3), byte }), {
  minLength: 1,
  maxLength: 4,
});

async function expectPictureOrImageError(file: Uint8Array) {
  const result = await decodeImage(file).catch((error) => error);
  if (result instanceof Error) expect(result).toBeInstanceOf(ImageError);
  else expect(result.data.length).toBe(result.width * result.height * 4);
}

describe.each(FILES)('%s', (name, file) => {
  it('cut at any byte is refused, unless no pixel was lost', async () => {
    const whole = await decodeImage(file);
    // Text has no end mark: a last number that loses digits is still a number.
    const end = name === 'pattern.ppm' ? file.length - 4 : file.length;
    for (let length = 0; length < end; length++) {
      const cut = file.subarray(0, length);
      const refusal = await refusalOf(cut);
      if (refusal === 'accepted') expect(await decodeImage(cut)).toEqual(whole);
      else expect(refusal).toMatch(length < 18 ? /^(truncated|unknown-format)/ : /^truncated/);
    }
  });

  it('corrupted gives a picture or an ImageError', async () => {
    const property = fc.asyncProperty(edits, (changes) =>
      expectPictureOrImageError(
        changes.reduce((bytes, { at, remove, byte }) => {
          const offset = at % bytes.length;
          return join(bytes.subarray(0, offset), byte, bytes.subarray(offset + remove));
        }, file),
      ),
    );
    await fc.assert(property, { seed: 3, numRuns: 150 });
  });
});

it('a PNG with sound checksums over nonsense gives a picture or an ImageError', async () => {
  const bytes = (length: number, max = 255) => fc.uint8Array({ maxLength: length, max, size: 'max' });
  const header = fc.record({
    size: fc.tuple(fc.nat(3), fc.nat(2)),
    depth: fc.constantFrom(0, 1, 2, 4, 8, 16),
    type: fc.nat(7),
    chunks: fc.record({ PLTE: bytes(12), tRNS: bytes(7) }),
  });
  const property = fc.asyncProperty(header, bytes(8, 5), bytes(40), async (options, rows, stream) => {
    await expectPictureOrImageError(png(options, rows));
    const start = png({}, zeros(2)).subarray(0, 33);
    await expectPictureOrImageError(join(start, writeChunk('IDAT', stream), writeChunk('IEND', [])));
  });
  await fc.assert(property, { seed: 3, numRuns: 1500 });
});
