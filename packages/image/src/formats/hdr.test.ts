import { expect, it } from 'vitest';
import { hdr, join } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

const [RED, GREEN, BLUE] = [
  [128, 0, 0, 129],
  [0, 128, 0, 129],
  [0, 0, 128, 129],
];

it('applies display gamma and clips what is brighter than white', async () => {
  expect(await pixelsOf(hdr('-Y 1 +X 1', 255, 32, 0, 130))).toEqual([255, 186, 0, 255]);
});

it.each([
  ['-Y 2 +X 2', ['rg', 'bb']],
  ['+Y 2 -X 2', ['bb', 'gr']],
  ['+X 1 -Y 4', ['r', 'g', 'b', 'b']],
  ['-X 2 -Y 2', ['br', 'bg']],
])('follows the axes of %s', async (size, picture) => {
  expect(await pictureOf(hdr(size, RED, GREEN, BLUE, BLUE))).toEqual(picture);
});

it('reads the old runs, whose counts combine', async () => {
  expect(await pictureOf(hdr('-Y 1 +X 260', RED, 1, 1, 1, 2, 1, 1, 1, 1, BLUE))).toEqual([`${'r'.repeat(259)}b`]);
  expect(await refusalOf(hdr('-Y 1 +X 2', RED, 1, 1, 1, 2))).toMatch(/^damaged: .*run/);
});

it('refuses XYZ colours rather than show them as RGB', async () => {
  expect(await refusalOf(join('#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\n', RED))).toMatch(
    /^unsupported: .*XYZ/,
  );
});
