import { describe, expect, it } from 'vitest';
import { lamp } from './lamp.ts';
import { maze } from './scene.fixture.ts';

/** How many tiles of its reach the light has used up at a tile. */
const spent = (picture, x, y) => Number((10 - 10 * lamp.at(maze(picture).world, x, y)).toFixed(1));

describe('the light', () => {
  it('fades to black at 10 tiles of path', () => {
    const row = `x@${'-'.repeat(12)}x`;
    expect([4, 9, 10].map((steps) => spent(row, 1 + steps, 0))).toEqual([4, 9, 10]);
  });

  it('rounds corners', () => {
    expect(spent('xxxxx\nx@--x\nxxx-x\nx---x\nxxxxx', 1, 3)).toBe(6);
  });

  it('uses up three for a tile of wall, and never passes an invalid one', () => {
    expect(spent('xxxxx\nx@#-x\nxxxxx', 3, 1)).toBe(4);
    expect(spent('xxxxx\nx@x-x\nxxxxx', 3, 1)).toBe(10);
  });

  it('wraps through a portal, but not through the border', () => {
    expect(spent('xxxxxxx\n-@x----\nxxxxxxx', 5, 1)).toBe(3);
    expect(spent('xxxxxxx\n#@x---#\nxxxxxxx', 5, 1)).toBe(10);
  });

  it('is carried by each player', () => {
    expect(spent(`x@${'-'.repeat(24)}&x`, 24, 0)).toBe(2);
  });
});

it('leaves dots and ghosts outside the light out of the text', () => {
  expect(maze('x@.o-C.S.....C.Sx').text()).toBe('x@.o-C.S...     x');
});
