import { describe, expect, it } from 'vitest';
import { fieldOfView, Grid, straightSight } from '../index.ts';
import { draw, flipRandomTile, randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';

const seenFromCorner = (grid: Grid, size = 1) =>
  draw(grid, (x, y) => (straightSight(grid, { x: 0, y: 0 }, { x, y }, { size }) ? '*' : '-'));

describe('straightSight', () => {
  it('runs along rows and columns, up to and including the first wall', () => {
    expect(seenFromCorner(Grid.fromText(['..#.', '....', '....']))).toEqual(['***-', '*---', '*---']);
  });

  it('needs the whole width of a large body', () => {
    expect(seenFromCorner(Grid.fromText(['......', '...#..', '......']), 2)).toEqual(['***---', '*-----', '------']);
  });

  it('never goes through the edge of a grid that wraps', () => {
    const grid = Grid.fromText(['.#..'], { wrap: true });
    expect(seenFromCorner(grid)).toEqual(['**--']);
    expect(straightSight(grid, { x: 0, y: 0 }, { x: -1, y: 0 })).toBe(false);
  });

  it('reads points as the tiles they lie in', () => {
    expect(straightSight(new Grid(4, 2), { x: 0.2, y: -0.4 }, { x: 2.7, y: 0.4 })).toBe(true);
  });

  it('refuses a senseless size', () => {
    expect(() => seenFromCorner(new Grid(1, 1), 0)).toThrow(/size.*0/);
  });

  it("agrees both ways with the field of view's row and column, through random edits", () => {
    for (let seed = 0; seed < 100; seed++) {
      const random = seededRandom(seed);
      const grid = scatteredGrid(random);
      flipRandomTile(random, grid);
      const a = randomTile(random, grid);
      const view = fieldOfView(grid, a, Infinity);
      const expected = grid.places().filter((b) => (a.x === b.x || a.y === b.y) && view.has(b.x, b.y));
      expect(grid.places().filter((b) => straightSight(grid, a, b))).toEqual(expected);
      expect(grid.places().filter((b) => straightSight(grid, b, a))).toEqual(expected);
    }
  });
});
