import { expect, it } from 'vitest';
import { join } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

it.each([
  ['P1, with or without blanks', 'P1 2 2 10\n0 1'],
  ['P2, with comments', 'P2 # one\n2 2\n#two\n15 0 15 # three\n15 0'],
  ['P3', 'P3 2 2 1  0 0 0  1 1 1  1 1 1  0 0 0'],
  ['P4, with padded rows', 'P4 2 2\n\xbf\x7f'],
  ['P5 in two bytes', 'P5 2 2 256\n\0\0\x01\0\x01\0\0\0'],
  ['P6', 'P6 2 2 9\n\0\0\0\t\t\t\t\t\t\0\0\0'],
  ['text from a Windows editor', '\xef\xbb\xbfP1\r\n2 2\r\n1 0\r\n0 1\r\n'],
  ['binary after a Windows line ending', 'P5\r\n2 2\r\n255\r\n\0\xff\xff\0'],
])('reads %s', async (_, text) => {
  expect(await pictureOf(join(text))).toEqual(['kw', 'wk']);
});

it('keeps a first pixel that looks like a blank', async () => {
  expect(await pixelsOf(join('P5 1 1 255\r\n'))).toEqual([10, 10, 10, 255]);
});

it('names a value that is out of range or not a number', async () => {
  expect(await refusalOf(join('P2 1 1 15 16'))).toMatch(/^damaged: .*16, above the maximum of 15/);
  expect(await refusalOf(join('P2 1 1 0 0'))).toMatch(/^damaged: .*maximum value is 0/);
  expect(await refusalOf(join('P2 1 1 15 x'))).toMatch(/^damaged: .*byte 11 should be a digit/);
});
