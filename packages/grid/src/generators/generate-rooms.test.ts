import { describe, expect, it } from 'vitest';
import {
  DistanceField,
  EIGHT_WAYS,
  type FloorPlan,
  FloorPlanError,
  type FloorPlanOptions,
  FOUR_WAYS,
  generateRooms,
  PLAN_TILES,
  type Point,
  type Rect,
} from '../index.ts';
import { seededRandom } from '../maps.fixture.ts';

type Sizes = Omit<FloorPlanOptions, 'random'>;

const SMALL = { width: 36, height: 21, rooms: 6 };
const HOUSES: Sizes[] = [
  SMALL,
  { width: 54, height: 31, rooms: 8, obstacles: 20 },
  { width: 72, height: 42, rooms: 12, hallways: 6, hallwayWidth: 1 },
  { width: 108, height: 63, rooms: 20, hallways: 8, obstacles: 100 },
];

const generate = (sizes: Sizes, seed = 0) => generateRooms({ ...sizes, random: seededRandom(seed) });

const tilesOf = ({ x, y, width, height }: Rect): Point[] =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

function refusal(sizes: Sizes, seed = 0): FloorPlanError | undefined {
  try {
    generate(sizes, seed);
    return undefined;
  } catch (error) {
    if (error instanceof FloorPlanError) return error;
    throw error;
  }
}

function isConnected({ grid }: FloorPlan): boolean {
  const floors = grid.places();
  const field = new DistanceField(grid).aim([floors[0]]);
  return floors.every(({ x, y }) => field.at(x, y) < Infinity);
}

/** The promises that a plan breaks. */
function faultsOf(plan: FloorPlan, { rooms, minRoomSide = 4, hallways = 4, obstacles = 5 }: Sizes): string[] {
  const { grid } = plan;
  const is = (kind: number) => (tile: Point) => grid.get(tile.x, tile.y) === kind;
  const all = (kind: number) => grid.places((tile) => tile === kind);
  const around = ({ x, y }: Point, ways: readonly Point[]) => ways.map((way) => ({ x: x + way.x, y: y + way.y }));
  const onEdge = ({ x, y }: Point) => x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
  const doorways = all(PLAN_TILES.doorway);
  const promises = {
    counts: plan.rooms.length === rooms && plan.hallways.length === hallways && plan.obstacles.length === obstacles,
    roomSides: plan.rooms.every(({ width, height }) => Math.min(width, height) >= minRoomSide),
    roomTiles:
      plan.rooms.flatMap(tilesOf).length === all(PLAN_TILES.room).length + all(PLAN_TILES.obstacle).length &&
      plan.rooms.flatMap(tilesOf).every((tile) => is(PLAN_TILES.room)(tile) || is(PLAN_TILES.obstacle)(tile)),
    hallwayTiles: plan.hallways.flatMap(tilesOf).every(is(PLAN_TILES.hallway)),
    obstacleTiles:
      plan.obstacles.flatMap(tilesOf).length === all(PLAN_TILES.obstacle).length &&
      plan.obstacles.flatMap(tilesOf).every(is(PLAN_TILES.obstacle)),
    outerWall: grid.places(() => true).every((tile) => onEdge(tile) === is(PLAN_TILES.outerWall)(tile)),
    thinWalls: all(PLAN_TILES.innerWall).every(
      (tile) => !tilesOf({ ...tile, width: 2, height: 2 }).every(is(PLAN_TILES.innerWall)),
    ),
    doorwaysClear: !doorways.some((tile) => around(tile, EIGHT_WAYS).some(is(PLAN_TILES.obstacle))),
    doorwaysLeadThrough: doorways.every((tile) => {
      const [up, left, down, right] = around(tile, FOUR_WAYS).map(({ x, y }) => grid.isOpen(x, y));
      return up === down && left === right && up !== left;
    }),
    connected: isConnected(plan),
  };
  return Object.entries(promises).flatMap(([name, kept]) => (kept ? [] : [name]));
}

function hasWayRoundEachDoorway(plan: FloorPlan): boolean {
  return plan.grid
    .places((tile) => tile === PLAN_TILES.doorway)
    .every(({ x, y }) => {
      plan.grid.set(x, y, PLAN_TILES.innerWall);
      const connected = isConnected(plan);
      plan.grid.set(x, y, PLAN_TILES.doorway);
      return connected;
    });
}

describe('generateRooms', () => {
  it('gives the same house for the same numbers, and different houses otherwise', () => {
    expect(generate(SMALL, 7).grid.tiles).toEqual(generate(SMALL, 7).grid.tiles);
    expect(
      new Set(Array.from({ length: 30 }, (_, seed) => JSON.stringify(generate(SMALL, seed).rooms))).size,
    ).toBeGreaterThan(25);
  });

  it.each(HOUSES)('makes valid houses, mostly rooms, of $width x $height', (sizes) => {
    for (let seed = 0; seed < 3000 / sizes.width; seed++) {
      const plan = generate(sizes, seed);
      expect(faultsOf(plan, sizes), `seed ${seed}`).toEqual([]);
      expect(plan.rooms.flatMap(tilesOf).length / plan.grid.places().length).toBeGreaterThan(0.6);
      if (seed < 4) expect(hasWayRoundEachDoorway(plan)).toBe(true);
    }
  });

  it('gives a valid house or a clear error at the edge sizes, the same way for every seed', () => {
    const random = seededRandom(1);
    const upTo = (high: number) => Math.floor(random() * (high + 1));
    let made = 0;
    for (let trial = 0; trial < 500; trial++) {
      const sizes = {
        width: 4 + upTo(30),
        height: 4 + upTo(20),
        rooms: 1 + upTo(upTo(16)),
        hallways: upTo(6),
        hallwayWidth: 1 + upTo(2),
        minRoomSide: 3 + upTo(2),
        obstacles: 0,
      };
      while (refusal(sizes)?.option === 'rooms') sizes.rooms--;
      sizes.obstacles = sizes.rooms;
      const error = refusal(sizes);
      expect(refusal(sizes, trial)?.message).toBe(error?.message);
      if (error) continue;
      const plan = generate(sizes, trial);
      expect(faultsOf(plan, sizes), JSON.stringify(sizes)).toEqual([]);
      expect(hasWayRoundEachDoorway(plan), JSON.stringify(sizes)).toBe(true);
      made++;
    }
    expect(made).toBeGreaterThan(250);
  });

  it.each([0, 0.5, 1 - Number.EPSILON / 2])('makes a valid house when every random number is %d', (value) => {
    expect(faultsOf(generateRooms({ ...SMALL, random: () => value }), SMALL)).toEqual([]);
  });

  it('makes obstacles smaller to fit many in', () => {
    const sizes = { ...SMALL, obstacles: 55 };
    expect(faultsOf(generate(sizes), sizes)).toEqual([]);
  });

  it.each([
    ['width', { width: 5 }, /from 6 to 512, not 5/],
    ['height', { height: 1e9 }, /to 512, not 1000000000/],
    ['rooms', { rooms: 0 }, /not 0/],
    ['rooms', { rooms: 40 }, /at most 16 rooms, not 40/],
    ['minRoomSide', { minRoomSide: 4.5 }, /whole number/],
    ['hallways', { hallways: 30 }, /30 hallways/],
    ['hallwayWidth', { hallwayWidth: Number.NaN }, /NaN/],
    ['obstacles', { obstacles: 400 }, /not 400/],
  ])('names %s when refusing %o', (option, change, message) => {
    expect(refusal({ ...SMALL, ...change })).toMatchObject({ option, message: expect.stringMatching(message) });
  });
});
