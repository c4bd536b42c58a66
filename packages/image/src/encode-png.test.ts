import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeImage, encodePng, ImageError } from './index.ts';

it('writes pixels that read back exactly, hidden colours too', async () => {
  const images = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 })).chain(([width, height]) => {
    const length = width * height * 4;
    return fc.uint8ClampedArray({ minLength: length, maxLength: length }).map((data) => ({ width, height, data }));
  });
  const property = fc.asyncProperty(images, async (image) => {
    expect(await decodeImage(await encodePng(image))).toEqual(image);
  });
  await fc.assert(property, { seed: 1 });
});

it('writes an image that spans many compressed blocks', async () => {
  const data = Uint8Array.from({ length: 300 * 300 * 4 }, (_, i) => (i * i) % 251);
  const image = await decodeImage(await encodePng({ width: 300, height: 300, data }));
  expect(Buffer.from(image.data).equals(data)).toBe(true);
});

it('refuses data of the wrong length, and sizes that it could not read back', async () => {
  const data = new Uint8Array(12);
  await expect(encodePng({ width: 2, height: 2, data })).rejects.toThrow('2 x 2 pixels take 16 bytes, not 12');
  await expect(encodePng({ width: 1.5, height: 2, data })).rejects.toThrow(ImageError);
  await expect(encodePng({ width: 4097, height: 1, data })).rejects.toThrow('the limit is 4096');
});
