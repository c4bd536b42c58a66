import { describe, expect, it } from 'vitest';
import { FOUR_WAYS, floodLight, Grid, modulo, type Point } from '../index.ts';
import { randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';
import { picture, shine } from './light.fixture.ts';

const legend = { '.': 0, '#': 1, X: 2 };
const cost = (tile: number) => [1, 3, Infinity][tile];
const RESOLUTIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The cheapest 4-way path from centre to centre, by relaxing every step until none improves. */
function walkingCosts(grid: Grid, from: Point) {
  const costs = new Array(grid.tiles.length).fill(Infinity);
  costs[from.y * grid.width + from.x] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const place of grid.places(() => true)) {
      for (const way of FOUR_WAYS) {
        const [x, y] = [modulo(place.x + way.x, grid.width), modulo(place.y + way.y, grid.height)];
        if (!grid.wrap && !grid.contains(place.x + way.x, place.y + way.y)) continue;
        const [here, there] = [place.y * grid.width + place.x, y * grid.width + x];
        const total = costs[here] + (cost(grid.tiles[here]) + cost(grid.tiles[there])) / 2;
        changed ||= total < costs[there];
        costs[there] = Math.min(costs[there], total);
      }
    }
  }
  return costs;
}

describe('floodLight', () => {
  it('rounds corners and fades along its path', () => {
    const grid = Grid.fromText(['....', '###.', '....', '.###']);
    expect(picture(floodLight(grid), { x: 0, y: 0, reach: 9 })).toEqual(['9876', '   5', '1234', '    ']);
  });

  it('spends three of reach on a wall that costs three, and enters no tile of infinite cost', () => {
    const grid = Grid.fromText(['..X..#.....'], { legend });
    expect(picture(floodLight(grid, { cost }), { x: 3, y: 0, reach: 9 })).toEqual(['   9864321 ']);
  });

  it('crosses the edges only of a grid that wraps', () => {
    const light = { x: 1, y: 0, reach: 3 };
    expect(picture(floodLight(new Grid(8, 1, { wrap: true })), light)).toEqual(['6963   3']);
    expect(picture(floodLight(new Grid(8, 1)), light)).toEqual(['6963    ']);
  });

  it.each([1, 2, 7])('wraps through a tunnel but not through an outer wall, at %i cells a tile', (resolution) => {
    const grid = Grid.fromText(['#########', '.........', ...Array(6).fill('#.......#'), '#########'], { wrap: true });
    const map = shine(floodLight(grid, { cost, resolution }), { x: 1, y: 1, reach: 6 });
    expect([map.at(1, 0), map.at(8, 1), map.at(7.8, 1.8)].map((level) => level > 0.1)).toEqual([true, true, true]);
    expect([map.at(1, 8.45), map.at(2, 8.45)]).toEqual([0, 0]);
  });

  it('gives no light from beyond the edges, from inside a closed tile, or with no reach', () => {
    const lights = [-2, 1].map((x) => ({ x, y: 0, reach: 9 }));
    expect(picture(floodLight(Grid.fromText(['.#.'])), ...lights, { x: 0, y: 0, reach: 0 })).toEqual(['   ']);
  });

  it.each(RESOLUTIONS)('reaches as far, through a wall, at %i cells a tile', (resolution) => {
    const grid = Grid.fromText(['...#........']);
    const map = shine(floodLight(grid, { cost, resolution }), { x: 0, y: 0, reach: 10 });
    for (const [x, spent] of [2, 5, 7].map((x) => [x, x < 3 ? x : x + 2])) {
      expect(Math.abs(map.at(x, 0) - (1 - spent / 10))).toBeLessThan(0.03);
    }
    expect(map.at(8.6, 0)).toBe(0);
  });

  it.each(RESOLUTIONS)('does not slip between corners at %i cells a tile', (resolution) => {
    const map = shine(floodLight(Grid.fromText(['.#', '#.']), { resolution }), { x: 0.49, y: 0.49, reach: 5 });
    expect([map.at(0, 0) > 0, map.at(0.51, 0.51)]).toEqual([true, 0]);
  });

  it('is round in the open', () => {
    const grid = new Grid(23, 23);
    const light = { x: 11.3, y: 10.8, reach: 10 };
    const map = shine(floodLight(grid, { resolution: 7 }), light);
    for (const { x, y } of grid.places()) {
      const straight = Math.max(1 - Math.hypot(x - light.x, y - light.y) / 10, 0);
      expect(Math.abs(map.at(x, y) - straight)).toBeLessThan(0.02);
    }
  });

  it.each([1, 2, 7])('never jumps by half a cell as it moves, at %i cells a tile', (resolution) => {
    const caster = floodLight(Grid.fromText(['......', '.##.#.', '......']), { cost, resolution });
    const levels = Array.from({ length: 200 }, (_, step) => shine(caster, { x: step / 50, y: 0, reach: 10 }).at(3, 2));
    expect(Math.max(...levels.slice(1).map((level, step) => Math.abs(level - levels[step])))).toBeLessThan(
      0.05 / resolution,
    );
  });

  it('lies between a 4-way walk and the most that diagonals can save, on random maps', () => {
    const random = seededRandom(3);
    for (let round = 0; round < 150; round++) {
      const grid = scatteredGrid(random, { maxSide: 9, wrap: round % 2 === 0 });
      for (const { x, y } of grid.places()) if (random() < 0.15) grid.set(x, y, 2);
      const isOnEdge = ({ x, y }: Point) => x * y === 0 || x === grid.width - 1 || y === grid.height - 1;
      if (grid.wrap) for (const { x, y } of grid.places((tile) => tile === 1).filter(isOnEdge)) grid.set(x, y, 2);
      const from = randomTile(random, grid);
      grid.set(from.x, from.y, 0);
      const map = shine(floodLight(grid, { cost }), { ...from, reach: 10 });
      walkingCosts(grid, from).forEach((walk, index) => {
        const spent = 10 * (1 - map.at(index % grid.width, Math.floor(index / grid.width)));
        expect(spent).toBeLessThanOrEqual(walk + 1e-4);
        expect(spent).toBeGreaterThanOrEqual(Math.min(walk * 0.6, 10) - 1e-4);
      });
    }
  });

  it('names a cost or a resolution that it cannot use', () => {
    const grid = new Grid(2, 2);
    expect(() => picture(floodLight(grid, { cost: () => 0 }), { x: 0, y: 0, reach: 2 })).toThrow('tile 0 costs 0');
    expect(() => floodLight(grid, { resolution: 2.5 })).toThrow('from 1 to 9, not 2.5');
  });
});
