import { createSimulation } from '@tickloom/core';
import { encodePng } from '@tickloom/image';
import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import game, { readMap } from '../index.ts';
import { WRITERS } from './files.fixture.ts';
import { CLASSIC } from './layouts/classic.ts';
import { fromLayout, mirror } from './maze.ts';
import { lumaOf, paintMaze } from './pixels.ts';
import { paintTemplate } from './template.ts';

const classic = fromLayout(CLASSIC);
const leftHalf = classic.map((row) => row.slice(0, 14));
const SMALL = ['######', '-.P###', '#G####'];
/** 16 x 11 tiles. */
const ODD = fromLayout(
  '######## #......o #.##.#.# #....#.. ####.#G# -.....## #.##.#.P #.#..#.# #.#.##.# #....... ########',
);

const read = async (rows, options) => readMap(await encodePng(paintMaze(rows)), options);

/** As a paint program does without smoothing. */
function stretched(items, scale) {
  const length = Math.round(items.length * scale);
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}
const enlarged = (rows, scale) => stretched(rows, scale).map((row) => stretched(row, scale).join(''));
const asJpeg = (image, quality) => new Uint8Array(jpeg.encode(image, quality).data);

/** Gives each 2 x 2 pixels one hue, as 4:2:0 does. jpeg-js itself writes only 4:4:4. */
function shareHues(image) {
  const { width, height, data } = image;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const starts = [y, Math.min(y + 1, height - 1)].flatMap((row) => [x, x + 1].map((at) => (row * width + at) * 4));
      const block = starts.map((start) => [...data.subarray(start, start + 3)]);
      const hue = [0, 1, 2].map((at) => block.reduce((sum, pixel) => sum + pixel[at] - lumaOf(pixel), 0) / 4);
      for (const [at, start] of starts.entries())
        data.set(
          hue.map((offset) => lumaOf(block[at]) + offset),
          start,
        );
    }
  }
  return image;
}

async function readRetouched(rows, retouch) {
  const image = paintMaze(rows);
  retouch(image.data);
  return readMap(await encodePng(image));
}

it.each(Object.keys(WRITERS))('reads the same maze from a %s file', async (format) => {
  const map = await readMap(await WRITERS[format](paintMaze(classic)));
  expect(map).toEqual({ width: 28, height: 31, tiles: classic, dots: 240, powerUps: 4, warnings: [] });
});

it('gives content that a game starts with', async () => {
  expect(createSimulation(game, { content: await read(SMALL) }).stats().dots).toBe(2);
});

describe('sizes', () => {
  it.each([
    ['missing', leftHalf],
    ['blank', leftHalf.map((row) => row + '-'.repeat(14))],
    ['different', leftHalf.map((row) => row + row)],
    ['missing, at 2 pixels a tile', enlarged(leftHalf, 2)],
    ['there, at 5 pixels a tile', enlarged(classic, 5)],
  ])('mirrors the left half when the right is %s', async (_, rows) => {
    expect((await read(rows)).tiles).toEqual(classic);
  });

  it.each([1.5, 2.5, 3.3, 7.25])('reads the classic maze, and its half, enlarged by %d', async (scale) => {
    expect(await read(enlarged(classic, scale))).toMatchObject({ tiles: classic, warnings: [] });
    expect((await read(enlarged(leftHalf, scale))).tiles).toEqual(classic);
  });

  it.each([1, 2, 2.5, 4, 5.7, 20])('finds the tiles of a maze of another size, enlarged by %d', async (scale) => {
    expect((await read(enlarged(ODD, scale))).tiles).toEqual(ODD);
  });

  it('finds them in a JPEG too', async () => {
    expect((await readMap(asJpeg(paintMaze(enlarged(ODD, 5)), 75))).tiles).toEqual(ODD);
    expect(await readMap(asJpeg(shareHues(paintTemplate()), 50))).toMatchObject({ tiles: classic, warnings: [] });
  });

  it('takes each pixel as a tile when told to, or when one stands alone', async () => {
    const wide = enlarged(SMALL, 2);
    expect((await read(wide, { pixelPerTile: true })).width).toBe(12);
    expect((await read(wide.with(2, '--..P-######'))).width).toBe(12);
  });

  it('warns of paint on the right half, but not of a blank one', async () => {
    const painted = classic.with(1, `${classic[1].slice(0, 20)}oo${classic[1].slice(22)}`);
    expect((await read(painted)).warnings).toEqual([expect.stringMatching(/dropped \(tiles: 2, the first at 20,1/)]);
    expect((await read(leftHalf.map((row) => row + '-'.repeat(14)))).warnings).toEqual([]);
  });

  it('takes any other size as whole, unless told that it is a half', async () => {
    expect((await read(SMALL)).tiles[1]).toBe('-.PP.-');
    expect((await read(SMALL, { half: true })).tiles[1]).toBe('-.P######P.-');
    expect((await read(['#####', '-.P##', '##G##'])).tiles[1]).toBe('-.P.-');
  });

  it('takes 128 tiles a side, and refuses more', async () => {
    const wide = (width) => SMALL.map((row) => row.padEnd(width, '#'));
    expect((await read(wide(128))).width).toBe(128);
    await expect(read(wide(129))).rejects.toThrow(/129 x 3 tiles, and the most is 128 x 128/);
    await expect(read(wide(65), { half: true })).rejects.toThrow(/130 x 3 tiles/);
  });
});

describe('colours', () => {
  it('finds a spawn that blur has washed out', async () => {
    const map = await readRetouched(SMALL, (data) => data.set([150, 220, 200], 8 * 4));
    expect(map.tiles[1]).toBe('-.PP.-');
  });

  it('reads a JPEG of one pixel a tile whose hues are shared, and warns', async () => {
    const map = await readMap(asJpeg(shareHues(paintMaze(classic)), 92));
    expect(map).toMatchObject({ tiles: classic, warnings: [expect.stringMatching(/some tiles may be wrong/)] });
  });

  it('takes the nearest of the legend, and a transparent pixel as empty', async () => {
    const map = await readRetouched(mirror(SMALL, 6), (data) => data.set([0, 0, 0, 0, 230, 240, 30, 255], 6 * 4));
    expect(map).toMatchObject({ tiles: ['######', '-.PP.-', '#G##G#'], warnings: [] });
  });

  it('says when many were far from any, also in an error', async () => {
    const muddy = (data) => data.set([90, 90, 90, 255]);
    expect((await readRetouched(SMALL, muddy)).warnings).toEqual([expect.stringMatching(/1 of the 9 pixels.*far/)]);
    await expect(readRetouched(['####', '-.##'], muddy)).rejects.toThrow(/no cyan.*far from every colour/);
  });
});

describe('faults', () => {
  it.each([
    [['######', '#.P###', '#G####'], /no portal, so it can't be completed/],
    [['######', '#.P###', '#G####', '-#####'], /can't reach any portal/],
    [['######', '-.P###', '#G####', '#o####', '######'], /unreachable dots \(2\), the first at 1,3/],
    [['######', '-.P###', '######', '#--###', '#G####'], /ghosts come out in a sealed part/],
  ])('warns of %j', async (rows, warning) => {
    expect((await read(mirror(rows, 6))).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    [['######', '-..PP#', '#G####'], /no cyan \(#00FFFF\)/],
    [['######', '-.P###', '######'], /no red \(#FF0000\)/],
    [['#G####', '-.P###', '######'], /ghost spawn at 1,0 has no way out/],
    [['######', '-.P###', '######', '#-####', '#G####'], /at 1,4 has no way out.*walled in/],
  ])('refuses %j', async (rows, message) => {
    await expect(read(rows)).rejects.toThrow(message);
  });

  it('refuses what is no image', async () => {
    await expect(readMap(new TextEncoder().encode('a maze, honestly'))).rejects.toThrow(/not an image/);
  });
});
