import { createSimulation } from '@tickloom/core';
import { encodePng } from '@tickloom/image';
import { describe, expect, it } from 'vitest';
import game, { readMap } from '../index.ts';
import { WRITERS } from './files.fixture.ts';
import { CLASSIC } from './layouts/classic.ts';
import { fromLayout } from './maze.ts';
import { paintMaze } from './pixels.ts';

const classic = fromLayout(CLASSIC);
const leftHalf = classic.map((row) => row.slice(0, 14));
const SMALL = ['######', '-.P###', '#G####'];

const read = async (rows, options) => readMap(await encodePng(paintMaze(rows)), options);
const enlarged = (rows, scale) => rows.flatMap((row) => Array(scale).fill(row.replace(/./g, (c) => c.repeat(scale))));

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
  it('takes the nearest of the legend, and a transparent pixel as empty', async () => {
    const map = await readRetouched(SMALL, (data) => data.set([0, 0, 0, 0, 230, 240, 30, 255], 6 * 4));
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
    expect((await read(rows)).warnings).toEqual([expect.stringMatching(warning)]);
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
