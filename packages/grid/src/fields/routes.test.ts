import { describe, expect, it, vi } from 'vitest';
import { DistanceField, EIGHT_WAYS, Grid, modulo, WAYS } from '../index.ts';
import { draw, randomTile, seededRandom } from '../maps.fixture.ts';

const [FLOOR, WALL, MUD, WATER, THORNS] = [0, 1, 2, 3, 4];
const COSTS = { [MUD]: 3, [WATER]: Infinity, [THORNS]: 255 };
const cost = (tile) => COSTS[tile];
const blocks = (tile) => tile === WALL;

/** Follows the field from S to G, and draws the route in. `~` is mud and `=` water. */
function route(rows, options) {
  const grid = Grid.fromText(rows, { legend: { '.': FLOOR, '#': WALL, '~': MUD, '=': WATER, S: 8, G: 9 }, blocks });
  let [{ x, y }] = grid.places((tile) => tile === 8);
  const field = new DistanceField(grid, { cost, ...options }).aim(grid.places((tile) => tile === 9));
  const total = field.at(x, y);
  const passed = new Set();
  for (let way = field.next(x, y); way; way = field.next(x, y)) {
    x += way.x;
    y += way.y;
    if (field.at(x, y) > 0) passed.add(`${x},${y}`);
  }
  return { total, picture: draw(grid, (x, y) => (passed.has(`${x},${y}`) ? '*' : rows[y][x])) };
}

/** Textbook Dijkstra in floating point, with no part of the field's code. */
function solve(grid, targets, { size, moves, limit }) {
  const { width, height, wrap } = grid;
  const indexOf = (x, y) => (wrap || grid.contains(x, y) ? modulo(y, height) * width + modulo(x, width) : -1);
  const tileCost = (tile) => (tile === undefined || blocks(tile) ? Infinity : (cost(tile) ?? 1));
  const bodyCost = (x, y) => {
    const under = Array.from({ length: size * size }, (_, at) => indexOf(x + (at % size), y + Math.floor(at / size)));
    return Math.max(...under.map((index) => tileCost(grid.tiles[index])));
  };
  const bodyCosts = grid.places(() => true).map(({ x, y }) => bodyCost(x, y));
  const stands = (x, y) => bodyCosts[indexOf(x, y)] < Infinity;
  const stepCost = (x, y, way) => {
    const isDiagonal = way.x !== 0 && way.y !== 0;
    if (!stands(x, y) || (isDiagonal && !(stands(x + way.x, y) && stands(x, y + way.y)))) return Infinity;
    const entry = stands(x + way.x, y + way.y) ? bodyCosts[indexOf(x + way.x, y + way.y)] : 1;
    return entry * (isDiagonal ? Math.SQRT2 : 1);
  };
  const ways = EIGHT_WAYS.slice(0, moves);
  const totals = new Map();
  const queue = targets.map((target) => ({ ...target, total: 0 }));
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (totals.has(indexOf(here.x, here.y))) continue;
    totals.set(indexOf(here.x, here.y), here.total);
    for (const way of ways) {
      const [x, y] = [here.x - way.x, here.y - way.y];
      const total = here.total + stepCost(x, y, way);
      if (total === Infinity || total > limit || totals.has(indexOf(x, y))) continue;
      queue.splice(queue.findLastIndex((other) => other.total >= total) + 1, 0, { x, y, total });
    }
  }
  const at = (x, y) => totals.get(indexOf(x, y)) ?? Infinity;
  const next = (x, y) => ways.find((way) => Math.abs(stepCost(x, y, way) + at(x + way.x, y + way.y) - at(x, y)) < 1e-7);
  return { at, next };
}

describe('a DistanceField with costs and diagonals', () => {
  it('goes round dear tiles while that is cheaper, and then through them', () => {
    expect(route(['S~~G', '....'])).toEqual({ total: 5, picture: ['S~~G', '****'] });
    expect(route(['S~G', '.#.', '...'])).toEqual({ total: 4, picture: ['S*G', '.#.', '...'] });
  });

  it('keeps off tiles that cost Infinity', () => {
    expect(route(['S=G']).total).toBe(Infinity);
  });

  it('takes straight steps before diagonal ones, where both are as cheap', () => {
    const { total, picture } = route(['S....', '.....', '....G'], { moves: 8 });
    expect(picture).toEqual(['S**..', '...*.', '....G']);
    expect(total).toBeCloseTo(2 + 2 * Math.SQRT2, 9);
  });

  it.each(['#', '='])('never cuts the corner of %s', (corner) => {
    expect(route([`S${corner}`, '.G'], { moves: 8 }).picture).toEqual([`S${corner}`, '*G']);
    expect(route([`S${corner}`, `${corner}G`], { moves: 8 }).total).toBe(Infinity);
  });

  it('says what the way over a tile costs, that tile included', () => {
    const grid = Grid.fromText(['.~.#'], { legend: { '.': FLOOR, '~': MUD, '#': WALL }, blocks });
    const field = new DistanceField(grid, { cost }).sibling().aim([{ x: 0, y: 0 }]);
    expect([0, 1, 2, 3].map((x) => field.via(x, 0))).toEqual([1, 4, 5, Infinity]);
  });

  it.each([4, 8])('agrees with Dijkstra in %i ways, whatever was read and edited before', (moves) => {
    const kinds = [WALL, WALL, MUD, MUD, MUD, WATER, THORNS];
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(seed);
      const roll = (below) => Math.floor(random() * below);
      const options = { moves, size: seed % 7 < 5 ? 1 : 2, limit: seed % 5 === 0 ? 9.5 : Infinity };
      const grid = new Grid(1 + roll(36), 1 + roll(20), { blocks, wrap: seed % 3 === 0 });
      const scribble = (share) => {
        const { x, y } = randomTile(random, grid);
        grid.set(x, y, random() < share ? kinds[roll(kinds.length)] : FLOOR);
      };
      for (let edits = roll(grid.tiles.length / 2); edits > 0; edits--) scribble(1);
      const targets = Array.from({ length: seed % 4 === 0 ? 2 : 1 }, () => randomTile(random, grid));
      const field = new DistanceField(grid, { ...options, cost }).aim(targets);
      for (let round = 0; round < 6; round++) {
        for (let edits = 1 + roll(3); edits > 0; edits--) scribble(0.5);
        const expected = solve(grid, targets, options);
        // A few reads leave the search unfinished for the next edits to meet.
        const reads = round === 5 ? grid.places(() => true) : [randomTile(random, grid)];
        const isWrong = ({ x, y }) =>
          field.next(x, y) !== expected.next(x, y) || Math.abs(field.at(x, y) - expected.at(x, y)) > 1e-7;
        expect(reads.filter(isWrong), `seed ${seed}, round ${round}`).toEqual([]);
      }
    }
  });

  it.each([4, 8])('answers as a new field does in %i ways, while walls and mud come and go', (moves) => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const grid = new Grid(1 + (seed % 23), 9, { blocks, wrap: seed % 3 === 0 });
      const options = { cost, moves, size: seed % 4 === 3 ? 2 : 1, limit: seed % 5 === 0 ? 7 : Infinity };
      const create = () => new DistanceField(grid, options).aim([{ x: 0, y: 2 }]);
      const field = create();
      const placed = [];
      for (let round = 0; round < 200; round++) {
        const tile = placed.length > 4 + seed ? placed.shift() : randomTile(random, grid);
        const isCleared = grid.get(tile.x, tile.y) !== FLOOR;
        grid.set(tile.x, tile.y, isCleared ? FLOOR : [WALL, WALL, MUD][round % 3]);
        if (!isCleared) placed.push(tile);
        if (random() < 0.3) continue;
        const { x, y } = randomTile(random, grid);
        const fresh = create();
        expect([field.at(x, y), field.next(x, y)], `seed ${seed}`).toEqual([fresh.at(x, y), fresh.next(x, y)]);
      }
    }
  });
});

describe('the work of a DistanceField', () => {
  it('takes memory for the tiles that it reaches, not for the grid', () => {
    const field = new DistanceField(new Grid(1024, 1024), { limit: 10 }).aim([{ x: 512, y: 512 }]);
    expect([field.at(522, 512), field.at(0, 0)]).toEqual([10, Infinity]);
    expect(field.bytes).toBeLessThan(32_000);
  });

  it('heads for the tile that is read, rather than spreading all round', () => {
    const grid = new Grid(500, 500);
    const fits = vi.spyOn(grid, 'fits');
    expect(new DistanceField(grid, { size: 2 }).aim([{ x: 250, y: 250 }]).next(450, 250)).toBe(WAYS.left);
    expect(fits.mock.calls.length).toBeLessThan(1000);
  });
});
