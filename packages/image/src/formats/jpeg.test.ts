import { expect, it } from 'vitest';
import { be16, be32, join, jpegSegment, le16, le32 } from '../files.fixture.ts';
import { PATTERN, pictureOf, refusalOf, sample } from '../pictures.fixture.ts';

const TOLERANCE = 6;
const baseline = sample('baseline.jpg');
const startingWith = (...segments: Uint8Array[]) => join(baseline.subarray(0, 2), segments, baseline.subarray(2));
const exif = (tiff: Uint8Array) => jpegSegment(0xe1, 'Exif\0\0', tiff);

const mirror = (rows: string[]) => rows.map((row) => [...row].reverse().join(''));
const clockwise = (rows: string[]) => mirror([...rows[0]].map((_, x) => rows.map((row) => row[x]).join('')));

it.each([
  [1, PATTERN],
  [2, mirror(PATTERN)],
  [3, clockwise(clockwise(PATTERN))],
  [4, PATTERN.toReversed()],
  [5, mirror(clockwise(PATTERN))],
  [6, clockwise(PATTERN)],
  [7, clockwise(PATTERN).toReversed()],
  [8, clockwise(clockwise(clockwise(PATTERN)))],
])('honours EXIF orientation %i in either byte order', async (value, picture) => {
  const big = join('MM', be16(42), be32(8), be16(1, 0x112, 3), be32(1), be16(value, 0));
  const little = join('II', le16(42), le32(8), le16(1, 0x112, 3), le32(1), le16(value, 0));
  for (const tiff of [big, little]) expect(await pictureOf(startingWith(exif(tiff)), TOLERANCE)).toEqual(picture);
});

it('ignores broken metadata, a thumbnail, and whatever follows the picture', async () => {
  const file = join(startingWith(exif(join('MM', be16(42), be32(9999), baseline))), baseline);
  expect(await pictureOf(file, TOLERANCE)).toEqual(PATTERN);
});

it('refuses a second frame header, even one hidden in another segment', async () => {
  const frame = jpegSegment(0xc0, 8, be16(4096, 4096), 1, 1, 0x11, 0);
  expect(await refusalOf(startingWith(frame))).toMatch(/^damaged: .*more than one/);
  expect(await refusalOf(startingWith(jpegSegment(0xdd, 0, 0, frame)))).toMatch(/^damaged: .*segment/);
});

it('refuses endless scans', async () => {
  const scans = Array(64).fill(jpegSegment(0xda, 1, 1, 0, 1, 63, 0));
  expect(await refusalOf(join(baseline.subarray(0, -2), scans, 0xff, 0xd9))).toMatch(/^unsupported: .*64 scans/);
});

it('refuses pixels that stop early, though the end marker follows', async () => {
  expect(await refusalOf(join(baseline.subarray(0, -60), 0xff, 0xd9))).toMatch(/^damaged/);
});

it('names a coding that it does not read', async () => {
  expect(await refusalOf(startingWith(jpegSegment(0xc9)))).toMatch(/^unsupported: .*arithmetic/);
});
