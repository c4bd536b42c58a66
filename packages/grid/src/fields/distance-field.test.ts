import { describe, expect, it, vi } from 'vitest';
import { DistanceField, FOUR_WAYS, Grid, modulo, type Point, WAYS } from '../index.ts';
import { draw, flipRandomTile, randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';

const picture = (grid: Grid, field: DistanceField) =>
  draw(grid, (x, y) => (field.at(x, y) === Infinity ? '-' : field.at(x, y).toString(36)));

/** Lowers each tile to one more than its best neighbour, until nothing changes. */
function relax(grid: Grid, targets: Point[], size: number, limit: number) {
  const steps = new Map(targets.map(({ x, y }) => [y * grid.width + x, 0]));
  const at = (x: number, y: number) =>
    grid.wrap || grid.contains(x, y)
      ? (steps.get(modulo(y, grid.height) * grid.width + modulo(x, grid.width)) ?? Infinity)
      : Infinity;
  const standing = grid.places().filter(({ x, y }) => grid.fits(x, y, size));
  for (let changed = true; changed; ) {
    changed = false;
    for (const { x, y } of standing) {
      const best = 1 + Math.min(...FOUR_WAYS.map((way) => at(x + way.x, y + way.y)));
      if (best >= at(x, y) || best > limit) continue;
      steps.set(y * grid.width + x, best);
      changed = true;
    }
  }
  return at;
}

describe('DistanceField', () => {
  it('counts steps round walls to the nearest target', () => {
    const grid = Grid.fromText(['..#....', '..#.###', '....#.#']);
    const field = new DistanceField(grid).aim([
      { x: 0, y: 0 },
      { x: 6, y: 0 },
    ]);
    expect(picture(grid, field)).toEqual(['01-3210', '12-4---', '2345---']);
  });

  it('reaches nothing until it is aimed, or once its targets are taken away', () => {
    const field = new DistanceField(new Grid(2, 1));
    expect(field.at(0, 0)).toBe(Infinity);
    expect(field.aim([{ x: 1, y: 0 }]).at(0, 0)).toBe(1);
    expect(field.aim([]).at(0, 0)).toBe(Infinity);
  });

  it('counts a blocked target, and ignores one off the grid', () => {
    const grid = Grid.fromText(['.#..']);
    const field = new DistanceField(grid).aim([
      { x: 1, y: 0 },
      { x: 4, y: 0 },
    ]);
    expect(picture(grid, field)).toEqual(['1012']);
    expect(field.at(4, 0)).toBe(Infinity);
  });

  it('keeps a wide body out of narrow gaps, until one is dug wider', () => {
    const grid = Grid.fromText(['..#..', '.....']);
    const field = new DistanceField(grid, { size: 2 }).aim([{ x: 0, y: 0 }]);
    expect(picture(grid, field)).toEqual(['0----', '-----']);
    grid.set(2, 0, 0);
    expect(picture(grid, field)).toEqual(['0123-', '-----']);
  });

  it('leads through the edge of a grid that wraps', () => {
    const field = new DistanceField(Grid.fromText(['.#...'], { wrap: true })).aim([{ x: 0, y: 0 }]);
    expect([field.at(2, 0), field.at(-1, 0), field.at(Number.NaN, 0)]).toEqual([3, 1, Infinity]);
    expect(field.next(4, 0)).toBe(WAYS.right);
  });

  it('reads a point as the tile it lies in', () => {
    const field = new DistanceField(new Grid(4, 4)).aim([{ x: -0.3, y: 0.4 }]);
    expect(field.at(2.6, 0.8)).toBe(4);
    expect(field.next(2.6, 0.8)).toBe(WAYS.up);
  });

  it('notices a target that was moved in place', () => {
    const target = { x: 0, y: 0 };
    const field = new DistanceField(new Grid(4, 1));
    expect(field.aim([target]).at(3, 0)).toBe(3);
    target.x = 2;
    expect(field.aim([target]).at(3, 0)).toBe(1);
  });

  it('searches only as far as the tile that is read, and goes on from there', () => {
    const grid = new Grid(500, 500);
    const fits = vi.spyOn(grid, 'fits');
    const field = new DistanceField(grid).aim([{ x: 250, y: 250 }]);
    expect(field.at(252, 250)).toBe(2);
    expect(fits.mock.calls.length).toBeLessThan(20);
    expect([field.at(240, 245), field.at(251, 250)]).toEqual([15, 1]);
  });

  it('looks only at tiles within its limit, and then only at those near an edit', () => {
    const grid = new Grid(500, 500);
    const fits = vi.spyOn(grid, 'fits');
    const field = new DistanceField(grid, { size: 2, limit: 3 }).aim([{ x: 250, y: 250 }]);
    expect([field.at(253, 250), field.at(254, 250)]).toEqual([3, Infinity]);
    // The 24 within the limit, and the one beyond it that was asked about.
    expect(fits).toHaveBeenCalledTimes(25);
    fits.mockClear();
    grid.set(252, 250, 1);
    expect(field.at(253, 250)).toBe(Infinity);
    expect(fits.mock.calls.length).toBeLessThanOrEqual(4);
  });

  it('refuses a senseless size or limit', () => {
    expect(() => new DistanceField(new Grid(1, 1), { size: 1.5 })).toThrow(/size.*1\.5/);
    expect(() => new DistanceField(new Grid(1, 1), { limit: -1 })).toThrow(/limit.*-1/);
  });

  it('agrees with plain relaxation through random edits, resizes and new targets', () => {
    for (let seed = 0; seed < 120; seed++) {
      const random = seededRandom(seed);
      const size = 1 + (seed % 3);
      const limit = seed % 5 === 0 ? 4.5 : Infinity;
      const grid = scatteredGrid(random, { wrap: seed % 2 === 0, maxWalls: 0.4 / size });
      const field = new DistanceField(grid, { size, limit });
      let targets = [randomTile(random, grid)];
      for (let round = 0; round < 8; round++) {
        if (round === 3) grid.reset(grid.height, grid.width + (seed % 2));
        if (round % 3 === 0) targets = [randomTile(random, grid), randomTile(random, grid)];
        for (let edits = round === 7 ? 300 : 2; edits > 0; edits--) flipRandomTile(random, grid);
        field.aim(targets);
        const at = relax(grid, targets, size, limit);
        const places = grid.places(() => true);
        expect(places.map(({ x, y }) => field.at(x, y))).toEqual(places.map(({ x, y }) => at(x, y)));
        expect(places.map(({ x, y }) => field.next(x, y))).toEqual(
          places.map(({ x, y }) => FOUR_WAYS.find((way) => at(x, y) - at(x + way.x, y + way.y) === 1)),
        );
      }
    }
  });
});

it('keeps siblings true to an edited grid, each with its own target and limit', () => {
  const grid = Grid.fromText(['....#..', '.......']);
  const first = new DistanceField(grid, { size: 2 }).aim([{ x: 0, y: 0 }]);
  const second = first.sibling({ limit: 3 }).aim([{ x: 5, y: 0 }]);
  expect([first.at(5, 0), second.at(2, 0)]).toEqual([Infinity, Infinity]);
  grid.set(4, 0, 0);
  expect([first.at(5, 0), second.at(2, 0), second.at(1, 0)]).toEqual([5, 3, Infinity]);
});
