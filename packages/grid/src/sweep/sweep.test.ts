import { describe, expect, it } from 'vitest';
import { createPathfinder, EIGHT_WAYS, Grid, type Point, type Sweep, type SweepOptions, sweep } from '../index.ts';
import { flipRandomTile, randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';

const ROUNDING = 1e-9;
const RADII = [0, 0.1, 0.3, 1 / 3, 0.49, 0.5];

function push(grid: Grid, start: Point, move: Point, options: SweepOptions & { ticks: number }): Point {
  let at = start;
  for (let tick = 0; tick < options.ticks; tick++) {
    const allowed = sweep(grid, at, move, options);
    at = { x: at.x + allowed.x, y: at.y + allowed.y };
  }
  return at;
}

/** Every blocked tile, the ring beyond the edges too. */
function wallsOf(grid: Grid): Point[] {
  const ring = new Grid(grid.width + 2, grid.height + 2).places().map(({ x, y }) => ({ x: x - 1, y: y - 1 }));
  return ring.filter(({ x, y }) => !grid.isOpen(x, y));
}

/** Casts the centre as a ray at every wall, each grown by the radius, and finds when and on which axis it first hits. */
function firstContact(walls: Point[], from: Point, move: Point, radius: number) {
  let first: { time: number; axis?: 'x' | 'y' } = { time: 1 };
  for (const wall of walls) {
    const [x, y] = (['x', 'y'] as const).map((axis) => {
      const times = [-1, 1].map((side) => (wall[axis] + side * (0.5 + radius - ROUNDING) - from[axis]) / move[axis]);
      return { enter: Math.min(...times), leave: Math.max(...times) };
    });
    const time = Math.max(x.enter, y.enter);
    const hits = time >= 0 && time < Math.min(x.leave, y.leave);
    if (hits && time < first.time) first = { time, axis: x.enter > y.enter ? 'x' : 'y' };
  }
  return first;
}

function castRays(walls: Point[], from: Point, move: Point, { radius, slide }: SweepOptions): Sweep {
  const { time, axis } = firstContact(walls, from, move, radius);
  const gone = { x: move.x * time, y: move.y * time };
  if (!axis) return { ...gone, hitX: 0, hitY: 0 };
  const sign = move[axis] < 0 ? -1 : 1;
  gone[axis] -= sign * ROUNDING;
  const rest = { x: move.x - gone.x, y: move.y - gone.y, [axis]: 0 };
  const slid: Sweep = slide
    ? castRays(walls, { x: from.x + gone.x, y: from.y + gone.y }, rest, { radius, slide })
    : { x: 0, y: 0, hitX: 0, hitY: 0 };
  return { ...slid, x: gone.x + slid.x, y: gone.y + slid.y, [axis === 'x' ? 'hitX' : 'hitY']: sign };
}

describe('sweep', () => {
  const origin = { x: 0, y: 0 };
  const walled = Grid.fromText(['..#', '..#', '..#']);

  it('allows all of a move that meets nothing, or only just reaches a wall', () => {
    expect(sweep(walled, origin, { x: 0.3, y: 1.7 }, { radius: 0.25 })).toEqual({ x: 0.3, y: 1.7, hitX: 0, hitY: 0 });
    expect(sweep(walled, origin, { x: 1, y: 0 }, { radius: 0.5 })).toEqual({ x: 1, y: 0, hitX: 0, hitY: 0 });
    expect(sweep(walled, origin, origin, { radius: 0.5 })).toEqual({ x: 0, y: 0, hitX: 0, hitY: 0 });
  });

  it('slides along a wall, or stops dead at it', () => {
    const move = { x: 2.5, y: 2 };
    expect(sweep(walled, origin, move, { radius: 0.25 })).toEqual({ x: 1.25, y: 2, hitX: 1, hitY: 0 });
    expect(sweep(walled, origin, move, { radius: 0.25, slide: false })).toEqual({ x: 1.25, y: 1, hitX: 1, hitY: 0 });
  });

  it.each([true, false])('reports both walls of a corner that it is pushed into (slide: %s)', (slide) => {
    expect(sweep(walled, origin, { x: -1, y: -2 }, { radius: 0.5, slide })).toEqual({ x: 0, y: 0, hitX: -1, hitY: -1 });
  });

  it('writes its answer into an object that it is given', () => {
    const out: Sweep = { x: 9, y: 9, hitX: 1, hitY: 1 };
    expect(sweep(walled, origin, { x: 0, y: 1 }, { radius: 0.25 }, out)).toBe(out);
    expect(out).toEqual({ x: 0, y: 1, hitX: 0, hitY: 0 });
  });

  it('lets a body out of a wall', () => {
    expect(sweep(walled, { x: 2, y: 1 }, { x: -1, y: 0 }, { radius: 0.25 }).x).toBe(-1);
  });

  it('meets the walls beyond the edge of a grid that wraps', () => {
    const grid = Grid.fromText(['.#..'], { wrap: true });
    expect(sweep(grid, origin, { x: -9, y: 0 }, { radius: 0.5 })).toEqual({ x: -2, y: 0, hitX: -1, hitY: 0 });
  });

  it('refuses a move or radius that is no distance', () => {
    expect(() => sweep(walled, origin, { x: Number.NaN, y: 0 }, { radius: 0.3 })).toThrow(/NaN,0/);
    expect(() => sweep(walled, origin, { x: 0, y: Infinity }, { radius: 0.3 })).toThrow(/0,Infinity/);
    expect(() => sweep(walled, origin, origin, { radius: -1 })).toThrow(/radius.*-1/);
  });

  describe.each(RADII)('with radius %d', (radius) => {
    it('never tunnels into a one-tile wall, at up to 50 tiles a tick', () => {
      const grid = new Grid(120, 120);
      grid.fill(1, { x: 40, y: 40, width: 41, height: 41 });
      grid.fill(0, { x: 41, y: 41, width: 39, height: 39 });
      for (let speed = 0.4; speed <= 50; speed += 3.1) {
        for (const way of EIGHT_WAYS) {
          const end = push(grid, { x: 60, y: 60 }, { x: way.x * speed, y: way.y * speed }, { radius, ticks: 60 });
          expect(end.x).toBeCloseTo(60 + way.x * (19.5 - radius), 6);
          expect(end.y).toBeCloseTo(60 + way.y * (19.5 - radius), 6);
        }
      }
    });

    it('stays in each corner for 1,000 ticks, even where the walls meet only diagonally', () => {
      const grid = Grid.fromText(['.#.', '#.#', '.#.']);
      for (const way of EIGHT_WAYS) {
        for (const slide of [true, false]) {
          const end = push(grid, { x: 1, y: 1 }, { x: way.x * 0.07, y: way.y * 0.07 }, { radius, slide, ticks: 1000 });
          expect(end.x).toBeCloseTo(1 + way.x * (0.5 - radius), 6);
          expect(end.y).toBeCloseTo(1 + way.y * (0.5 - radius), 6);
        }
      }
    });

    it('slides along 100 tiles of wall without snagging on a seam', () => {
      const grid = new Grid(111, 111);
      grid.fill(1);
      grid.fill(0, { x: 0, y: 55, width: 111, height: 1 });
      const turned = new Grid(111, 111);
      turned.fill(1);
      turned.fill(0, { x: 55, y: 0, width: 1, height: 111 });
      for (const along of [-0.1, 0.1]) {
        for (const into of [-0.3, -0.1, 0.1, 0.3]) {
          const start = 55 - along * 500;
          const options = { radius, ticks: 1000 };
          expect(push(grid, { x: start, y: 55 }, { x: along, y: into }, options).x).toBeCloseTo(110 - start, 6);
          expect(push(turned, { x: 55, y: start }, { x: into, y: along }, options).y).toBeCloseTo(110 - start, 6);
        }
      }
    });
  });

  it.each([4, 8] as const)('lets a body a whole tile wide walk every %d-way path untouched', (moves) => {
    let steps = 0;
    for (let seed = 0; seed < 300; seed++) {
      const random = seededRandom(seed);
      const grid = scatteredGrid(random, { maxSide: 30 });
      const path = createPathfinder(grid, { moves }).find(randomTile(random, grid), randomTile(random, grid));
      const tiles = path?.tiles() ?? [];
      for (let i = 1; i < tiles.length; i++, steps++) {
        const move = { x: tiles[i].x - tiles[i - 1].x, y: tiles[i].y - tiles[i - 1].y };
        expect(sweep(grid, tiles[i - 1], move, { radius: 0.5 })).toEqual({ ...move, hitX: 0, hitY: 0 });
      }
    }
    expect(steps).toBeGreaterThan(500);
  });

  it('agrees with casting rays at every wall, on long walks through random edits', () => {
    let compared = 0;
    for (let seed = 0; seed < 300; seed++) {
      const random = seededRandom(seed);
      const radius = 0.01 + random() * (seed % 4 === 0 ? 1.4 : 0.48);
      const grid = scatteredGrid(random, { maxWalls: radius > 0.5 ? 0.05 : 0.4 });
      let at = randomTile(random, grid);
      for (let tick = 0; tick < 30; tick++) {
        if (tick % 5 === 0) flipRandomTile(random, grid);
        const walls = wallsOf(grid);
        const inWall = () =>
          walls.some(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) < 0.5 + radius - ROUNDING);
        if (inWall()) break;
        const speed = random() < 0.2 ? 100 : 3;
        const move = { x: (random() - 0.5) * speed, y: (random() - 0.5) * speed };
        const options = { radius, slide: seed % 2 === 0 };
        const allowed = sweep(grid, at, move, options);
        const expected = castRays(walls, at, move, options);
        expect(allowed.x).toBeCloseTo(expected.x, 4);
        expect(allowed.y).toBeCloseTo(expected.y, 4);
        // Stopping dead in a corner, the rays report one wall and the sweep both.
        if (options.slide || expected.hitX !== 0) expect(allowed.hitX).toBe(expected.hitX);
        if (options.slide || expected.hitY !== 0) expect(allowed.hitY).toBe(expected.hitY);
        at = { x: at.x + allowed.x, y: at.y + allowed.y };
        expect(inWall()).toBe(false);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(3000);
  });
});
