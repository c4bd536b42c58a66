import { expect, it } from 'vitest';
import { le16, tga } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

const [RED, GREEN, BLUE, WHITE] = [
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 0],
  [255, 255, 255],
];

it.each([
  ['bottom left', 0x00, ['bw', 'rg']],
  ['bottom right', 0x10, ['wb', 'gr']],
  ['top left', 0x20, ['rg', 'bw']],
  ['top right', 0x30, ['gr', 'wb']],
])('starts at the %s', async (_, descriptor, picture) => {
  expect(await pictureOf(tga({ size: [2, 2], descriptor }, RED, GREEN, BLUE, WHITE))).toEqual(picture);
});

it('reads a palette that starts at an offset, and skips one that is unused', async () => {
  const palette = [RED, GREEN];
  expect(await pictureOf(tga({ size: [2, 1], type: 1, bits: 8, firstEntry: 7, palette }, 8, 7))).toEqual(['gr']);
  expect(await refusalOf(tga({ type: 1, bits: 8, firstEntry: 7, palette }, 6))).toMatch(/^damaged: .*palette/);
  expect(await pictureOf(tga({ palette }, BLUE))).toEqual(['b']);
});

it('lets a run cross rows but not the end', async () => {
  expect(await pictureOf(tga({ size: [2, 2], type: 10 }, 0x82, RED, 0, BLUE))).toEqual(['rr', 'rb']);
  expect(await refusalOf(tga({ size: [2, 2], type: 10 }, 0x84, RED))).toMatch(/^damaged: .*run/);
});

it('reads 16-bit colour, grey and alpha', async () => {
  expect(await pictureOf(tga({ size: [2, 1], bits: 16 }, le16(0x7c00, 0x801f)))).toEqual(['rb']);
  expect(await pixelsOf(tga({ type: 3, bits: 16, descriptor: 8 }, 9, 99))).toEqual([9, 9, 9, 99]);
  expect(await pixelsOf(tga({ bits: 32, descriptor: 8 }, 1, 2, 3, 4))).toEqual([3, 2, 1, 4]);
  expect(await pixelsOf(tga({ bits: 32, descriptor: 8 }, 1, 2, 3, 0))).toEqual([3, 2, 1, 255]);
});

it('ignores the spare byte where the header declares no alpha', async () => {
  expect(await pixelsOf(tga({ bits: 32, descriptor: 0 }, 1, 2, 3, 4))).toEqual([3, 2, 1, 255]);
  expect(await pixelsOf(tga({ type: 3, bits: 16, descriptor: 0 }, 9, 99))).toEqual([9, 9, 9, 255]);
});
