import { describe, expect, it } from 'vitest';
import { type FieldOfViewOptions, fieldOfView, Grid, type Point } from '../index.ts';
import { draw, flipRandomTile, randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';

/** What is seen from the `@` of a picture. `~` is a second kind of blocking tile, and unseen tiles are blank. */
function seenIn(rows: string[], radius: number, options?: FieldOfViewOptions) {
  const grid = Grid.fromText(rows, { legend: { '.': 0, '@': 0, '#': 1, '~': 2 } });
  const y = rows.findIndex((row) => row.includes('@'));
  const view = fieldOfView(grid, { x: rows[y].indexOf('@'), y }, radius, options);
  return draw(grid, (x, y) => (view.has(x, y) ? rows[y][x] : ' '));
}

/** Follows the line between two centres. A wall stops it, and so does grazing walls on both sides. */
function clearLine(grid: Grid, a: Point, b: Point): boolean {
  const [major, minor] = Math.abs(b.x - a.x) >= Math.abs(b.y - a.y) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const length = Math.abs(b[major] - a[major]);
  const sideClear = (round: (value: number) => number) =>
    Array.from({ length }, (_, step) => ({
      ...a,
      [major]: a[major] + step * Math.sign(b[major] - a[major]),
      [minor]: round(a[minor] + (step * (b[minor] - a[minor])) / length),
    })).every(({ x, y }, step) => step === 0 || grid.isOpen(x, y));
  return sideClear(Math.round) || sideClear((value) => Math.ceil(value - 0.5));
}

describe('fieldOfView', () => {
  it('sees a disc in the open', () => {
    // biome-ignore format: a picture
    expect(seenIn([
      '.......',
      '.......',
      '...@...',
      '.......',
    ], 2.3)).toEqual([
      '  ...  ',
      ' ..... ',
      ' ..@.. ',
      ' ..... ',
    ]);
  });

  it('lights a pillar and hides what is behind it', () => {
    // biome-ignore format: a picture
    expect(seenIn([
      '........',
      '........',
      '@.#.....',
      '........',
      '........',
    ], Infinity)).toEqual([
      '........',
      '.....   ',
      '@.#     ',
      '.....   ',
      '........',
    ]);
  });

  it('lights all of a sealed room and its walls, and nothing outside, from every tile in it', () => {
    const grid = new Grid(15, 11);
    grid.fill(1, { x: 2, y: 2, width: 11, height: 6 });
    grid.fill(0, { x: 3, y: 3, width: 9, height: 4 });
    const inRoom = (x: number, y: number) => x >= 2 && x <= 12 && y >= 2 && y <= 7;
    for (const origin of grid.places().filter(({ x, y }) => inRoom(x, y))) {
      const view = fieldOfView(grid, origin, 30);
      expect(grid.places(() => true).filter(({ x, y }) => view.has(x, y) !== inRoom(x, y))).toEqual([]);
    }
  });

  it('sees across blocking tiles that are not opaque', () => {
    expect(seenIn(['@~.#.'], 9)).toEqual(['@~   ']);
    expect(seenIn(['@~.#.'], 9, { opaque: (tile) => tile === 1 })).toEqual(['@~.# ']);
  });

  it('sees only its own tile at radius 0, and nothing from off the grid', () => {
    expect(seenIn(['.@.'], 0)).toEqual([' @ ']);
    expect(fieldOfView(new Grid(3, 3), { x: -1, y: 0 }, 5).has(0, 0)).toBe(false);
  });

  it('looks from the tile that a point lies in', () => {
    expect(fieldOfView(new Grid(3, 3), { x: 1.6, y: 0.4 }, 0).has(2, 0)).toBe(true);
  });

  it('never wraps', () => {
    const view = fieldOfView(Grid.fromText(['.#..'], { wrap: true }), { x: 0, y: 0 }, 9);
    expect([view.has(-1, 0), view.has(3, 0)]).toEqual([false, false]);
  });

  it('is unchanged by later edits and views', () => {
    const grid = new Grid(3, 1);
    const view = fieldOfView(grid, { x: 0, y: 0 }, 9);
    grid.set(1, 0, 1);
    expect([fieldOfView(grid, { x: 0, y: 0 }, 9).has(2, 0), view.has(2, 0)]).toEqual([false, true]);
  });

  it('refuses a radius that is no distance', () => {
    expect(() => fieldOfView(new Grid(1, 1), { x: 0, y: 0 }, Number.NaN)).toThrow(/radius.*NaN/);
  });

  it('is symmetric for all pairs of floor tiles', () => {
    for (let seed = 0; seed < 60; seed++) {
      const grid = scatteredGrid(seededRandom(seed), { maxSide: 20, maxWalls: 0.3 });
      const floors = grid.places().map((at) => ({ ...at, view: fieldOfView(grid, at, 3 + seed / 3) }));
      const oneWay = floors.filter((a) => floors.some((b) => a.view.has(b.x, b.y) !== b.view.has(a.x, a.y)));
      expect(oneWay).toEqual([]);
    }
  });

  it('agrees with tracing a line to each floor tile, and visits just what it has, through random edits', () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = seededRandom(seed);
      const grid = scatteredGrid(random, { maxSide: 30, maxWalls: 0.25 });
      for (let round = 0; round < 4; round++) {
        flipRandomTile(random, grid);
        const origin = randomTile(random, grid);
        const radius = Math.floor(random() * 50) / 2;
        const view = fieldOfView(grid, origin, radius);
        const traced = (tile: Point) =>
          Math.hypot(tile.x - origin.x, tile.y - origin.y) <= radius + 1e-9 && clearLine(grid, origin, tile);
        expect(grid.places().filter((tile) => view.has(tile.x, tile.y) !== traced(tile))).toEqual([]);
        const visited: Point[] = [];
        view.forEach((x, y) => {
          visited.push({ x, y });
        });
        expect(visited).toEqual(grid.places(() => true).filter(({ x, y }) => view.has(x, y)));
      }
    }
  });
});
