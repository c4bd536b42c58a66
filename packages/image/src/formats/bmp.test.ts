import { expect, it } from 'vitest';
import { bmp, le16, le32 } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

const extra = le32(0, 0xff0000, 0xff00, 0xff);

it('reads rows from the bottom, or from the top when the height is negative', async () => {
  const rows = le32(0x40, 0x80);
  expect(await pictureOf(bmp({ size: [2, 2], bits: 1, extra }, rows))).toEqual(['rk', 'kr']);
  expect(await pictureOf(bmp({ size: [2, -2], bits: 1, extra }, rows))).toEqual(['kr', 'rk']);
});

it('reads 8-bit runs, literals and jumps', async () => {
  const runs = [
    [4, 1, 0, 0],
    [0, 3, 1, 2, 3, 0],
    [0, 2, 0, 1],
    [1, 2, 0, 1],
  ];
  expect(await pictureOf(bmp({ size: [4, 3], bits: 8, compression: 1, extra }, runs))).toEqual([
    'kkkg',
    'rgbk',
    'rrrr',
  ]);
});

it('reads 4-bit runs, and drops what passes the end of a row', async () => {
  const runs = [
    [0, 3, 0x32, 0x10],
    [9, 0x12],
    [0, 0, 0, 1],
  ];
  expect(await pictureOf(bmp({ size: [6, 1], bits: 4, compression: 2, extra }, runs))).toEqual(['bgrrgr']);
});

it('reads five bits a channel by default, and any masks that are given', async () => {
  expect(await pictureOf(bmp({ size: [2, 1], bits: 16 }, le16(0x7c00, 0x03ff)))).toEqual(['rc']);
  const masks = le32(0xff000000, 0xff, 0xff00, 0xff0000);
  expect(await pixelsOf(bmp({ bits: 32, compression: 6, extra: masks }, 1, 2, 3, 200))).toEqual([200, 1, 2, 3]);
});

it('takes the fourth byte as alpha unless it is always zero', async () => {
  expect(await pictureOf(bmp({ size: [2, 1], bits: 32 }, le32(0xff, 0xff0000ff)))).toEqual(['.b']);
  expect(await pictureOf(bmp({ size: [2, 1], bits: 32 }, le32(0xff, 0xff)))).toEqual(['bb']);
});

it('names a compression that it does not read', async () => {
  expect(await refusalOf(bmp({ compression: 4 }))).toMatch(/^unsupported: .*BMP with compression 4/);
});
