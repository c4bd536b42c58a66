import { expect, it } from 'vitest';
import { be16, pic } from '../files.fixture.ts';
import { pictureOf, refusalOf } from '../pictures.fixture.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

it('reads raw rows', async () => {
  expect(await pictureOf(pic({ size: [2, 2] }, RED, GREEN, BLUE, RED))).toEqual(['rg', 'br']);
});

it('reads literals, short runs and long runs, with alpha in a pass of its own', async () => {
  const colours = [1, RED, GREEN, 129, BLUE, 128, be16(3), RED];
  const file = pic(
    {
      size: [7, 1],
      passes: [
        [2, 0xe0],
        [1, 0x10],
      ],
    },
    colours,
    6,
    255,
    1,
    0,
  );
  expect(await pictureOf(file)).toEqual(['rgbbrr.']);
});

it('leaves absent channels at full strength', async () => {
  expect(await pictureOf(pic({ passes: [[0, 0x80]] }, 0))).toEqual(['c']);
});

it('refuses a run past its row, and a channel listed twice', async () => {
  expect(await refusalOf(pic({ passes: [[1, 0xe0]] }, 2, RED))).toMatch(/^damaged: .*run/);
  expect(
    await refusalOf(
      pic(
        {
          passes: [
            [0, 0x80],
            [0, 0x80],
          ],
        },
        0,
        0,
      ),
    ),
  ).toMatch(/^damaged: .*channels/);
});
