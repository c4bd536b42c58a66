import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Body, BodyHit, Crushed, Platform, Position, platformer, Velocity } from '../../index.ts';
import { box, kindOf, level } from './level.fixture.ts';

const SEEDED = { seed: 15, numRuns: 120 };
/** Sides are rounded to 1/2048 of a tile. */
const ROUNDING = 1 / 2048;
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const sides = fc.record({ width: between(0.1, 1.9), height: between(0.1, 1.9) });

/** The height of each character's ground at its left and right edge, in tiles. */
const GROUND = { '#': [1, 1], '/': [0, 1], '`': [1, 0], a: [0, 0.5], b: [0.5, 1], c: [1, 0.5], d: [0.5, 0] };

/** An independent test of overlap: how far the box's bottom is under the ground of any tile that it reaches into. */
function depthInGround(picture, { x, y }, { width, height }) {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  const depths = picture.flatMap((line, row) =>
    [...line].map((character, column) => {
      const [from, to] = [Math.max(left - column + 0.5, 0), Math.min(right - column + 0.5, 1)];
      if (!GROUND[character] || to - from <= ROUNDING || top >= row + 0.5 - ROUNDING) return 0;
      const [start, end] = GROUND[character];
      return bottom - (row + 0.5 - Math.max(start + (end - start) * from, start + (end - start) * to));
    }),
  );
  return Math.max(...depths);
}

const keepVelocity = (velocity) => (world) => Object.assign(world.get(1, Velocity), velocity);

describe('any body', () => {
  it('never tunnels through a wall, floor or ceiling one tile thick, at up to 50 tiles a tick', () => {
    const cell = ['.......', '.#####.', '.#...#.', '.#...#.', '.#...#.', '.#####.', '.......'];
    const speed = between(-50, 50);
    fc.assert(
      fc.property(sides, speed, speed, (size, x, y) => {
        const { hold, at } = level(cell, (world) => world.spawn(...box(3, 3, size)), { rule: keepVelocity({ x, y }) });
        hold([], 5);
        expect(Math.abs(at().x - 3) + size.width / 2).toBeLessThanOrEqual(1.5 + ROUNDING);
        expect(Math.abs(at().y - 3) + size.height / 2).toBeLessThanOrEqual(1.5 + ROUNDING);
      }),
      SEEDED,
    );
  });

  it('never ends a tick inside the ground, on random maps with platforms that push it about', () => {
    const row = fc.array(fc.constantFrom(...'........#-H/`abcd'), { minLength: 8, maxLength: 8 });
    const velocity = fc.oneof(...[0.3, 3].map((top) => fc.record({ x: between(-top, top), y: between(-top, top) })));
    const platform = fc.record({ x: between(0, 9), y: between(0, 9), oneWay: fc.boolean(), velocity });
    const arbitraries = [
      fc.array(row, { minLength: 8, maxLength: 8 }),
      sides,
      fc.array(velocity, { minLength: 8, maxLength: 8 }),
      fc.array(platform, { maxLength: 4 }),
    ];
    fc.assert(
      fc.property(...arbitraries, (rows, size, velocities, platforms) => {
        for (const y of [3, 4]) rows[y].fill('.', 3, 5);
        const picture = ['#'.repeat(10), ...rows.map((tiles) => `#${tiles.join('')}#`), '#'.repeat(10)];
        const { hold, at, world } = level(picture, (world) => {
          world.spawn(...box(4.5, 4.5, size));
          for (const { x, y, oneWay, velocity } of platforms) {
            world.spawn(Platform.with({ width: 2, oneWay }), Position.with({ x, y }), Velocity.with(velocity));
          }
        });
        for (const next of velocities.flatMap((each) => Array(5).fill(each))) {
          keepVelocity(next)(world);
          hold([], 1);
          expect(depthInGround(picture, at(), size)).toBeLessThanOrEqual(2 * ROUNDING);
          expect(Math.max(Math.abs(at().x - 4.5), Math.abs(at().y - 4.5))).toBeLessThan(4);
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  it('slides along 100 tiles of floor or ceiling without catching on a seam', () => {
    const hall = ['#'.repeat(104), '.'.repeat(104), '.'.repeat(104), '#-H#'.repeat(26)];
    fc.assert(
      fc.property(sides, between(0.3, 2), fc.constantFrom(-1, 1), (size, speed, y) => {
        const { hold, at } = level(hall, (world) => world.spawn(...box(1, 1.5, size)), {
          rule: keepVelocity({ x: speed, y }),
        });
        const ticks = Math.floor(100 / speed);
        expect(hold([], ticks, BodyHit).map(({ side }) => side)).toEqual([y < 0 ? 'up' : 'down']);
        expect(at().x).toBeCloseTo(1 + ticks * speed, 1);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  it('falls along a wall that it presses against as fast as in the open', () => {
    const shaft = Array(40).fill('..#');
    const [pressed, free] = [0.3, 0].map((x) => {
      const { hold, at } = level(shaft, (world) => world.spawn(...box(1, 0)), { rule: keepVelocity({ x }) });
      hold([], 90);
      return at().y;
    });
    expect(pressed).toBe(free);
  });

  it.each([-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y }))))('stays in the corner at $x, $y', (way) => {
    // The four walls meet only at their corners.
    const { hold, at } = level(['.#.', '#.#', '.#.'], (world) => world.spawn(...box(1, 1, { height: 0.5 })), {
      rule: keepVelocity({ x: way.x * 0.7, y: way.y * 0.7 }),
    });
    hold([], 1000);
    expect(at()).toEqual({ x: 1 + way.x / 4, y: 1 + way.y / 4 });
  });

  it('crosses any hills in either direction, at full speed and on the ground in every tick', () => {
    const pieces = fc.array(fc.constantFrom('#', '/', '`', 'ab', 'cd'), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(pieces, sides, between(0.1, 1.5), fc.boolean(), (chosen, size, speed, leftward) => {
        const { picture, ends } = hills(chosen);
        const start = ends[Number(leftward)];
        const place = (world) => world.spawn(...box(start.x, start.ground - size.height / 2, size));
        const { hold, at, body, world } = level(picture, place);
        hold([], 1);
        const ticks = Math.floor((ends[1].x - ends[0].x) / speed);
        for (let tick = 0; tick < ticks; tick++) {
          keepVelocity({ x: leftward ? -speed : speed })(world);
          hold([], 1);
          expect([body().grounded, body().hitX]).toEqual([true, 0]);
        }
        expect(Math.abs(at().x - start.x)).toBeCloseTo(ticks * speed, 1);
      }),
      SEEDED,
    );
  });
});

/** Joins pieces of ground into a picture, with flat ground at both ends. */
function hills(pieces) {
  let ground = 12;
  const columns = [...'###', ...pieces, ...'###'].flatMap((piece) => {
    if (piece === '/' || piece === 'ab') ground--;
    const row = ground;
    if (piece === '`' || piece === 'cd') ground++;
    return [...piece].map((top) => `${'.'.repeat(row)}${top}`.padEnd(24, '#'));
  });
  const picture = Array.from({ length: 24 }, (_, y) => columns.map((column) => column[y]).join(''));
  return {
    picture,
    ends: [
      { x: 1, ground: 11.5 },
      { x: columns.length - 2, ground: ground - 0.5 },
    ],
  };
}

it('tells what it hit, once, and what it stands on', () => {
  const { hold, body } = level(['....', '...#', '----'], (world) => world.spawn(...box(1, 0.9)), {
    rule: keepVelocity({ x: 0.125 }),
  });
  expect(hold([], 30, BodyHit)).toEqual([
    { body: 1, side: 'down', speed: 0.06, tile: { x: 2, y: 2 }, platform: undefined },
    { body: 1, side: 'right', speed: 0.125, tile: { x: 3, y: 1 }, platform: undefined },
  ]);
  expect(body()).toMatchObject({ grounded: true, floor: kindOf('-'), hitX: 1, hitY: 1, slope: 0 });
});

it('rests on a slope without sliding, and tells how steep it is', () => {
  const { hold, at, body } = level(['....', '.cd.'], (world) => world.spawn(...box(2, -1)));
  hold([], 100);
  expect(at()).toEqual({ x: 2, y: 0.625 });
  expect(body().slope).toBe(-0.5);
});

it('stops where a slope meets a ceiling, and at the tall end of a slope', () => {
  const ends = [
    ['####', '....', '../#'],
    ['....', '....', '..`.'],
  ].map((picture) => {
    const arrange = (world) => world.spawn(...box(0, 1.75, { height: 1.5 }));
    const { hold, at, body } = level([...picture, '####'], arrange, { rule: keepVelocity({ x: 0.13 }) });
    hold([], 40);
    return { ...at(), hitX: body().hitX };
  });
  expect(ends).toEqual([
    { x: 1.75, y: 1.25, hitX: 1 },
    { x: 1.25, y: 1.75, hitX: 1 },
  ]);
});

it('passes up through a one-way tile and lands on it, however fast it falls', () => {
  const { hold, at, world } = level(['.', '.', '-', '.', '#'], (world) => world.spawn(...box(0, 3, { vy: -0.3 })));
  hold([], 20);
  keepVelocity({ y: 50 })(world);
  hold([], 1);
  expect(at().y).toBe(1);
});

it('gets out of a wall that it was put in by the shortest way, and is crushed if it is buried', () => {
  const { hold, at } = level(['.####', '#####', '#####', '#####', '#####'], (world) => {
    world.spawn(...box(0.5, 0));
    world.spawn(...box(3, 3));
  });
  expect(hold([], 5, Crushed)).toEqual([{ body: 2, platform: undefined }]);
  expect([at(1), at(2)]).toEqual([
    { x: 0.25, y: 0 },
    { x: 3, y: 3 },
  ]);
});

it('finds walls at the sides of the map, or ground that goes on, or the other side', () => {
  const ends = [{}, { solidEdges: [] }, { map: { wrap: true } }].map((options) => {
    const rule = keepVelocity({ x: -0.25 });
    const { hold, at } = level(['....', '####'], (world) => world.spawn(...box(0, 0)), { rule, ...options });
    hold([], 8);
    return at();
  });
  expect(ends).toEqual([-0.25, -2, 2].map((x) => ({ x, y: 0 })));
});

it('moves alike whatever the units', () => {
  const [tiles, pixels] = [1, 16].map((unit) => {
    const arrange = (world) => world.spawn(...box(0, 0, { vx: 0.05 * unit, width: unit / 2, height: unit }));
    const { hold, at } = level(['.....', '../##', '#####'], arrange, { map: { unitsPerTile: unit } });
    hold([], 35);
    return [at().x / unit, at().y / unit];
  });
  expect(pixels).toEqual(tiles);
});

it('tells rules of a ledge ahead, but takes no slope for one, and of the tiles that a body touches', () => {
  const { hold, kit, world, at } = level(['.......', '#`.....', '##cd.~.', '######.'], (world) =>
    world.spawn(...box(0, 0, { vx: 1 / 16 })),
  );
  expect(kit.touches(world, 1, kindOf('~'))).toBe(false);
  for (let tick = 0; tick < 200 && !kit.isAtLedge(world, 1, 1); tick++) hold([], 1);
  expect(at()).toEqual({ x: 5.25, y: 2 });
  expect([kit.isAtLedge(world, 1, -1), kit.touches(world, 1, kindOf('~'))]).toEqual([false, true]);
  expect(world.get(1, Body).grounded).toBe(true);
});

it('names a shape that does not exist, and an action that the controller lacks', () => {
  expect(() => platformer({ tiles: { 2: 'ramp' } })).toThrow('Tile 2 has the shape "ramp". Choose from: open, solid');
  expect(() => platformer({ input: { held: ['left', 'right'], pressed: ['jump'] } })).toThrow('"jump" among its held');
});
