import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid } from '../grid.ts';
import type { Point } from '../point.ts';
import { dijkstra, stepsFrom } from './dijkstra.fixture.ts';
import type { Path } from './path.ts';
import { createPathfinder, type Pathfinder } from './pathfinder.ts';

const ORIGIN = { x: 0, y: 0 };

/** Finds the path from S to G in a picture, and draws it in. */
function solve(rows: string[], { moves = 4, wrap = false }: { moves?: 4 | 8; wrap?: boolean } = {}) {
  const legend = { '.': 0, '#': 1, S: 2, G: 3 };
  const grid = Grid.fromText(rows, { legend, blocks: (tile) => tile === 1, wrap });
  const [from, to] = [legend.S, legend.G].map((mark) => grid.places((tile) => tile === mark)[0]);
  const path = createPathfinder(grid, { moves }).find(from, to);
  const picture = rows.map((row) => [...row]);
  for (const { x, y } of path?.tiles().slice(1, -1) ?? []) picture[y][x] = '*';
  return path && { cost: path.cost, picture: picture.map((row) => row.join('')) };
}

/** What it costs to take a path's steps, or NaN if one of them can't be taken. */
function walk(grid: Grid, path: Path, moves: number) {
  const tiles = path.tiles();
  return tiles.slice(1).reduce((cost, { x, y }, index) => {
    const step = stepsFrom(grid, tiles[index], moves).find((to) => to.x === x && to.y === y);
    return cost + (step?.cost ?? Number.NaN);
  }, 0);
}

describe('createPathfinder', () => {
  it('goes round walls in four ways by default', () => {
    const grid = Grid.fromText(['.#.', '...']);
    expect(createPathfinder(grid).find(ORIGIN, { x: 2, y: 0 })?.cost).toBe(4);
    expect(solve(['S#G', '.#.', '...'])).toEqual({ cost: 6, picture: ['S#G', '*#*', '***'] });
  });

  it('goes diagonally, but never across a corner', () => {
    expect(solve(['S..', '...', '..G'], { moves: 8 })).toEqual({
      cost: 2 * Math.SQRT2,
      picture: ['S..', '.*.', '..G'],
    });
    expect(solve(['S#', '.G'], { moves: 8 })).toEqual({ cost: 2, picture: ['S#', '*G'] });
    expect(solve(['S#', '#G'], { moves: 8 })).toBeUndefined();
  });

  it.each([4, 8] as const)('keeps to the row in an empty room, with %i ways', (moves) => {
    expect(solve(['......', 'S....G', '......'], { moves })?.picture).toEqual(['......', 'S****G', '......']);
  });

  it('leaves by one edge and enters by the other where the grid wraps', () => {
    expect(solve(['.S...G.', '#######'], { wrap: true })).toEqual({ cost: 3, picture: ['*S...G*', '#######'] });
  });

  it('gives a path of one tile from a tile to itself', () => {
    const path = createPathfinder(new Grid(1, 1)).find(ORIGIN, ORIGIN);
    expect([path?.cost, path?.tiles()]).toEqual([0, [ORIGIN]]);
  });

  it.each([false, true])('finds nothing to or from a wall or beyond the edges, with wrap %s', (wrap) => {
    const pathfinder = createPathfinder(Grid.fromText(['.#'], { wrap }));
    for (const x of [-2, 1, 2, 1e12]) {
      expect(pathfinder.find(ORIGIN, { x, y: 0 })).toBeUndefined();
      expect(pathfinder.find({ x, y: 0 }, ORIGIN)).toBeUndefined();
    }
    expect(createPathfinder(new Grid(0, 0, { wrap })).find(ORIGIN, ORIGIN)).toBeUndefined();
  });

  it('refuses a place between tiles, and other numbers of ways', () => {
    const grid = new Grid(3, 3);
    expect(() => createPathfinder(grid).find({ x: 0.5, y: 1 }, ORIGIN)).toThrow(/start .* whole .* 0.5,1/);
    expect(() => createPathfinder(grid).find(ORIGIN, { x: 1, y: Number.NaN })).toThrow(/goal .* 1,NaN/);
    // @ts-expect-error Plain JavaScript can pass anything.
    expect(() => createPathfinder(grid, { moves: 6 })).toThrow('4 or 8, not 6');
  });

  it('follows a resize, while a path found earlier stays as it was', () => {
    const grid = new Grid(2, 1);
    const pathfinder = createPathfinder(grid);
    const before = pathfinder.find(ORIGIN, { x: 1, y: 0 });
    grid.reset(40, 30);
    expect(pathfinder.find(ORIGIN, { x: 39, y: 29 })?.cost).toBe(68);
    expect(before?.tiles()).toEqual([ORIGIN, { x: 1, y: 0 }]);
  });

  it('takes a door that opens after a long time shut', () => {
    const grid = Grid.fromText(['..#..', '..#..']);
    const pathfinder = createPathfinder(grid);
    for (let call = 0; call < 500; call++) expect(pathfinder.find(ORIGIN, { x: 4, y: 0 })).toBeUndefined();
    grid.set(2, 1, 0);
    expect(pathfinder.find(ORIGIN, { x: 4, y: 0 })?.cost).toBe(6);
  });
});

describe.each([
  { moves: 4, wrap: false },
  { moves: 8, wrap: false },
  { moves: 4, wrap: true },
  { moves: 8, wrap: true },
] as const)('on random maps with random edits, with $moves ways and wrap $wrap', ({ moves, wrap }) => {
  const upTo = (max: number) => fc.noBias(fc.nat(max));
  const block = fc.record({ x: upTo(69), y: upTo(69), width: upTo(5), height: upTo(5) });
  const side = upTo(wrap ? 15 : 69).map((length) => length + 1);
  const edit = fc.record({ tile: fc.constantFrom(0, 1, 1, 2), area: block });
  const scenario = fc.record({
    width: side,
    height: side,
    walls: upTo(45),
    seed: fc.integer(),
    rounds: fc.array(fc.array(edit, { maxLength: 60, size: 'medium' }), { minLength: 4, maxLength: 4 }),
  });

  function check(grid: Grid, pathfinder: Pathfinder, [from, ...goals]: Point[]) {
    const costs = dijkstra(grid, from, moves);
    for (const to of goals) {
      const expected = costs[to.y * grid.width + to.x];
      const path = pathfinder.find(from, to);
      expect(path?.cost ?? Infinity).toBeCloseTo(expected, 9);
      if (!path) continue;
      expect([path.tiles()[0], path.tiles().at(-1)]).toEqual([from, to]);
      expect(walk(grid, path, moves)).toBeCloseTo(expected, 9);
    }
  }

  it("gives Dijkstra's cost, by a route that can be walked, and leaves the grid alone", () => {
    const property = fc.property(scenario, ({ width, height, walls, seed, rounds }) => {
      const tiles = fc.sample(upTo(99), { seed, numRuns: width * height }).map((roll) => Number(roll < walls));
      const grid = new Grid(width, height, { wrap });
      grid.reset(width, height, tiles);
      const pathfinder = createPathfinder(grid, { moves });
      for (const [round, edits] of rounds.entries()) {
        for (const { tile, area } of edits) grid.fill(tile, { ...area, x: area.x % width, y: area.y % height });
        const { revision } = grid;
        const open = grid.places();
        if (open.length === 0) continue;
        const places = fc.sample(upTo(open.length - 1), { seed: seed + round, numRuns: 300 }).map((at) => open[at]);
        check(grid, pathfinder, places.slice(0, 12));
        // Enough searching on an unchanged map for the pathfinder to survey it.
        for (let at = 1; at < places.length; at++) pathfinder.find(places[at - 1], places[at]);
        check(grid, pathfinder, places.slice(-12));
        expect(grid.revision).toBe(revision);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 30 });
  });
});
