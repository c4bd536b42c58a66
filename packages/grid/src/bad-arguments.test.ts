import { describe, expect, it } from 'vitest';
import { CircleIndex, DistanceField, fieldOfView, Grid, LightPatch, straightSight, sweep } from './index.ts';

const ORIGIN = { x: 0, y: 0 };
const NOWHERE = { x: Number.NaN, y: 0 };

describe.each([false, true])('with wrap %s', (wrap) => {
  it.each([
    ['get between rows', (grid) => grid.get(0, 1.5), /whole coordinates, not 0,1\.5/],
    ['get at NaN', (grid) => grid.get(Number.NaN, 0), /not NaN,0/],
    ['isOpen between rows', (grid) => grid.isOpen(0, 1.5), /whole coordinates, not 0,1\.5/],
    ['isOpen at Infinity', (grid) => grid.isOpen(Infinity, 0), /not Infinity,0/],
    ['fits between columns', (grid) => grid.fits(0.5, 0, 1), /whole coordinates/],
    ['fits of a huge body', (grid) => grid.fits(0, 0, 1e9), /size .* 4096, not 1000000000/],
    ['fits of no size', (grid) => grid.fits(0, 0, Number.NaN), /size .* not NaN/],
    ['fill of no width', (grid) => grid.fill(1, { ...ORIGIN, width: Number.NaN, height: 1 }), /NaN x 1/],
    ['fill with no tile', (grid) => grid.fill(256, { ...ORIGIN, width: 0, height: 0 }), /0 to 255, not 256/],
    ['a field for a huge body', (grid) => new DistanceField(grid, { size: 1e9 }), /size .* 255, not 1000000000/],
    ['a field of 6 ways', (grid) => new DistanceField(grid, { moves: 6 }), /4 or 8, not 6/],
    ['a cost of 0', (grid) => new DistanceField(grid, { cost: () => 0 }), /cost of tile 0.* not 0/],
    ['a cost of 1.5', (grid) => new DistanceField(grid, { cost: () => 1.5 }), /whole number .* not 1\.5/],
    ['a cost of 256', (grid) => new DistanceField(grid, { cost: () => 256 }), /to 255, not 256/],
    ['a view from NaN', (grid) => fieldOfView(grid, NOWHERE, 3), /origin .* NaN,0/],
    ['a look at NaN', (grid) => straightSight(grid, ORIGIN, NOWHERE), /end .* NaN,0/],
    ['a huge patch of light', (grid) => new LightPatch().surround({ ...ORIGIN, reach: 1 }, grid, 1e4), /1 to 9/],
  ])('%s is refused, and changes nothing', (_, call, message) => {
    const grid = new Grid(4, 4, { wrap });
    const { revision } = grid;
    expect(() => call(grid)).toThrow(message);
    expect(grid.revision).toBe(revision);
  });

  it('a body wider than the grid fits only if the grid wraps', () => {
    expect(new Grid(4, 4, { wrap }).fits(0, 0, 4096)).toBe(wrap);
  });
});

it('a field keeps its targets when new ones are refused', () => {
  const field = new DistanceField(new Grid(4, 1)).aim([ORIGIN]);
  expect(() => field.aim([{ x: 3, y: 0 }, NOWHERE])).toThrow(/target .* NaN,0/);
  expect(field.at(3, 0)).toBe(3);
});

it('a huge sweep is refused where no edge would end it', () => {
  const grid = new Grid(4, 4, { wrap: true });
  expect(() => sweep(grid, ORIGIN, { x: 1e6, y: 0 }, { radius: 1e6 })).toThrow(/wraps.* at most 10000000 tiles/);
});

it('a search for circles around NaN is refused', () => {
  expect(() => new CircleIndex().build([0], [0], [0]).within(Number.NaN, 0, 1)).toThrow(/centre .* NaN,0/);
});

it('a revision that the grid never had makes a cache start again', () => {
  const grid = new Grid(2, 2);
  expect([Number.NaN, grid.revision + 1].map((revision) => grid.editsSince(revision))).toEqual([undefined, undefined]);
});
