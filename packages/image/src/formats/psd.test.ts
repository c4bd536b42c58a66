import { expect, it } from 'vitest';
import { be16, be32, psd, zeros } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

const resource = (id: number, body: number[]) => ['8BIM', be16(id, 0), be32(body.length), body];
const layers = [be32(2), be16(-1)];

it('reads bitmaps, greys and linear floats', async () => {
  expect(await pictureOf(psd({ size: [2, 1], channels: 1, mode: 0, depth: 1 }, 0x80))).toEqual(['kw']);
  expect(await pixelsOf(psd({ channels: 1, mode: 1 }, 77))).toEqual([77, 77, 77, 255]);
  expect(await pixelsOf(psd({ depth: 32 }, be32(0x3f800000, 0x3f000000, 0)))).toEqual([255, 186, 0, 255]);
});

it('reads a palette with a transparent entry', async () => {
  const options = { channels: 1, mode: 2, table: zeros(768).with(257, 255), resources: resource(1047, be16(2)) };
  expect(await pictureOf(psd({ size: [3, 1], ...options }, 0, 1, 2))).toEqual(['kg.']);
});

it('takes the white backing out of see-through pixels, if they have one', async () => {
  expect(await pixelsOf(psd({ channels: 4, layers }, 255, 127, 127, 128))).toEqual([255, 0, 0, 128]);
  expect(await pixelsOf(psd({ channels: 4, layers }, 200, 10, 10, 128))).toEqual([200, 10, 10, 128]);
});

it('finds the transparency mark of a 16-bit file', async () => {
  const file = psd({ channels: 4, depth: 16, layers: [be32(0, 0), '8BIMMt16', be32(0)] }, be16(-1, -1, -1, 0));
  expect(await pictureOf(file)).toEqual(['.']);
});

it('never reads saved selections, however many there are', async () => {
  expect(await pictureOf(psd({ channels: 65535 }, 255, 0, 0, 0))).toEqual(['r']);
});

it('says how to save a file that has no flattened picture, or is in Lab', async () => {
  const unflattened = psd({ resources: resource(1057, [...be32(1), 0]) }, 255, 255, 255);
  expect(await refusalOf(unflattened)).toMatch(/^unsupported: .*Maximize Compatibility/);
  expect(await refusalOf(psd({ mode: 9 }, 0, 0, 0))).toMatch(/^unsupported: .*Lab.*PNG/);
});
