import { describe, expect, it } from 'vitest';
import { be16, bmp, gif, hdr, join, jpegSegment, pic, png, psd, tga, zeros } from './files.fixture.ts';
import { decodeImage, MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from './index.ts';
import { PATTERN, pictureOf, refusalOf, sample, sampleNames } from './pictures.fixture.ts';

describe('decodeImage', () => {
  it.each(sampleNames())('reads %s', async (name) => {
    // JPEG's error is a few levels. HDR's eight-bit mantissa may lose one.
    const tolerance = name.endsWith('.jpg') ? 6 : Number(name.endsWith('.hdr'));
    expect(await pictureOf(sample(name), tolerance)).toEqual(PATTERN);
  });

  it.each(sampleNames())('reads %s from the middle of a buffer, and leaves it unchanged', async (name) => {
    const file = sample(name);
    const view = join('abc', file, 'xyz').subarray(3, -3);
    expect(await decodeImage(view)).toEqual(await decodeImage(file));
    expect(view).toEqual(sample(name));
  });

  it.each(['BMW is a make of car.', 'RIFF\0\0\0\0WEBPVP8 \0\0\0\0', '<svg></svg>', '\0'.repeat(99)])(
    'lists the formats when given something else (%#)',
    async (text) => {
      expect(await refusalOf(join(text))).toMatch(/^unknown-format: .*PNG, JPEG, GIF, BMP, PSD, HDR, PIC, PNM, TGA/);
    },
  );

  it('says that an empty file is empty', async () => {
    expect(await refusalOf(zeros(0))).toBe('unknown-format: The file is empty.');
  });

  it('says what it takes when given an ArrayBuffer', async () => {
    // @ts-expect-error: the mistake under test
    await expect(decodeImage(new ArrayBuffer(8))).rejects.toThrow(/Uint8Array/);
  });
});

describe('limits', () => {
  const headers = {
    png: (size) => png({ size }),
    jpeg: ([width, height]) => join(0xff, 0xd8, jpegSegment(0xc0, 8, be16(height, width), 1, 1, 0x11, 0)),
    gif: (size) => gif({ size }, []),
    bmp: (size) => bmp({ size }),
    psd: (size) => psd({ size }),
    hdr: ([width, height]) => hdr(`-Y ${height} +X ${width}`),
    pic: (size) => pic({ size }),
    pnm: ([width, height]) => join(`P6 ${width} ${height} 255\n`),
    tga: (size) => tga({ size }),
  } satisfies Record<string, (size: number[]) => Uint8Array>;

  it.each(Object.entries(headers))('refuses a %s that is too large or empty by its header alone', async (_, header) => {
    expect(await refusalOf(header([4097, 1]))).toBe(
      'too-large: The image is 4097 x 1 pixels; the limit is 4096 a side.',
    );
    expect(await refusalOf(header([1, 65535]))).toMatch(/^too-large: .* 1 x 65535/);
    expect(await refusalOf(header([0, 1]))).toMatch(/^damaged: .* 0 x 1/);
  });

  it('reads an image of the greatest width', async () => {
    expect(await pictureOf(png({ size: [MAX_IMAGE_SIDE, 1] }, zeros(4097)))).toEqual(['k'.repeat(4096)]);
  });

  it('reads a file of 32 MB and refuses one byte more', async () => {
    const file = zeros(MAX_IMAGE_BYTES + 1);
    file.set(bmp({}));
    expect(await pictureOf(file.subarray(0, -1))).toEqual(['k']);
    expect(await refusalOf(file)).toBe('too-large: The file is 32.1 MB; the limit is 32 MB.');
  });
});
