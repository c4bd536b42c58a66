import { describe, expect, it } from 'vitest';
import {
  alongLanes,
  anyHeading,
  Collider,
  cellSteps,
  cells,
  collision,
  createSimulation,
  Direction,
  defineResource,
  defineSystem,
  distancesTo,
  freeStrides,
  Intent,
  lanes,
  movement,
  PathFollower,
  Position,
  pathfind,
  randomGoals,
  randomWalk,
  Speed,
  swept,
  Trip,
  tileOf,
  Walker,
} from '../../index.ts';
import { idle, sandbox, sandboxGame } from '../../sandbox.fixture.ts';

const [WALL, MUD] = [1, 2];
const UNITS = 8;
const Weather = defineResource('Weather', { mudCost: 9 });
const cost = (tile, world) => (tile === MUD ? world.resource(Weather).mudCost : undefined);

/** Entity 1 starts at S, with G as its goal. `~` is mud. */
function journey(picture, systems, ...parts) {
  const find = (mark) => {
    const y = picture.findIndex((row) => row.includes(mark));
    return { x: picture[y].indexOf(mark), y };
  };
  return sandboxGame({
    picture,
    map: { blocks: (tile) => tile === WALL, unitsPerTile: UNITS },
    uses: [Weather, Direction, Speed, PathFollower, Walker, Trip, Collider],
    systems: [...systems, movement()],
    setup(world) {
      for (const { x, y } of world.map.places()) if (picture[y][x] === '~') world.map.set(x, y, MUD);
      const { x, y } = find('S');
      const body = [Position.with({ x: x * UNITS, y: y * UNITS }), Direction, Intent, Collider.with({ radius: 2 })];
      world.spawn(PathFollower.with(find('G')), Speed.with({ value: 2 }), ...body, ...parts);
    },
  });
}

/** The picture with a star on each tile that entity 1 passes on its way to G. */
function trail(picture, systems, ...parts) {
  const sim = createSimulation(journey(picture, systems, ...parts));
  const rows = picture.map((row) => [...row]);
  for (let tick = 0; tick < 200; tick++) {
    sim.step();
    const { x, y } = tileOf(sim.world, 1);
    if (rows[y][x] === 'G') break;
    if (rows[y][x] !== 'S') rows[y][x] = '*';
  }
  return rows.map((row) => row.join(''));
}

describe.each([
  ['cellSteps', cellSteps, cells],
  ['alongLanes', alongLanes, lanes],
  ['freeStrides', freeStrides, swept],
])('pathfind with costs and %s', (_, gait, shape) => {
  it.each([4, 8])('goes round mud, in %i ways', (moves) => {
    const systems = [pathfind({ gait: gait(), cost, moves }), collision({ shape: shape() })];
    const [top, middle, bottom] = trail(['S.~.G', '#.#.#', '#...#'], systems);
    expect([top, middle, bottom]).toEqual(['S*~*G', '#*#*#', '#***#']);
  });
});

it('a free body takes no diagonal shortcut onto mud', () => {
  const systems = [pathfind({ gait: freeStrides(), cost }), collision({ shape: swept() })];
  expect(trail(['S..', '.~.', '..G'], systems)[1]).toContain('~');
});

it('a follower in 8 ways steps diagonally, but not round a corner', () => {
  const systems = [pathfind({ moves: 8 }), collision()];
  expect(trail(['S#..', '....', '....', '...G'], systems)).toEqual(['S#..', '**..', '..*.', '...G']);
});

it('costs that come from state follow it, through a restore too', () => {
  const sim = createSimulation(journey(['S~G'], [defineSystem('dry', (world) => world.resource(Weather).mudCost--)]));
  const crossing = () => distancesTo(sim.world, { x: 2, y: 0 }, { cost }).at(0, 0);
  const start = sim.snapshot();
  const costs = [crossing()];
  sim.step();
  costs.push(crossing());
  sim.restore(start);
  expect([...costs, crossing()]).toEqual([10, 9, 10]);
});

it('random goals lie only where the walker may go', () => {
  const walk = randomGoals({ cost: (tile) => (tile === MUD ? Infinity : 1) });
  const systems = [randomWalk({ walk })];
  expect(trail(['S..~.G'], systems, Walker, Trip)).toEqual(['S**~.G']);
});

describe('pausing', () => {
  const paused = (world) => world.tick >= 2 && world.tick <= 5;

  it('holds a follower still, and lets it go on', () => {
    const sim = createSimulation(journey(['S...G'], [pathfind({ paused })]));
    idle(sim, 5);
    expect(tileOf(sim.world, 1).x).toBe(1);
    idle(sim, 2);
    expect(tileOf(sim.world, 1).x).toBe(3);
  });

  it('holds a walker still without rolling the dice, and keeps the beat of its decisions', () => {
    const sim = createSimulation(
      journey(['S.G'], [randomWalk({ walk: anyHeading(), paused })], Walker.with({ period: 3 })),
    );
    const [moved, decided] = [[], []];
    for (let tick = 1; tick <= 8; tick++) {
      const before = sim.snapshot();
      sim.step();
      const after = sim.snapshot();
      if (`${after.dice}` !== `${before.dice}`) decided.push(tick);
      if (`${after.components.Position.fields.x}` !== `${before.components.Position.fields.x}`) moved.push(tick);
    }
    expect({ moved, decided }).toEqual({ moved: [1, 6, 7, 8], decided: [1, 7] });
  });
});

describe('the fields that a world keeps', () => {
  const open = (side) => sandbox({ setup: (world) => world.map.reset(side, side) });
  const column = (count) => Array.from({ length: count }, (_, y) => ({ x: 0, y }));

  it('serve hundreds of goals from tick to tick', () => {
    const sim = open(256);
    const ask = () => column(256).map((goal) => distancesTo(sim.world, goal));
    const first = ask();
    sim.step();
    expect(ask().filter((field, at) => field !== first[at])).toEqual([]);
  });

  it('are reused for a goal that keeps moving', () => {
    const sim = open(256);
    const fields = new Set();
    for (const goal of column(256)) {
      sim.step();
      const field = distancesTo(sim.world, goal);
      expect(field.at(1, 0)).toBe(goal.y + 1);
      fields.add(field);
    }
    expect(fields.size).toBeLessThan(70);
  });

  it('stay within their budget, and most of them are still kept when it is a little too small', () => {
    // On the largest map, even the smallest search takes a quarter of a megabyte.
    const sim = open(4096);
    const ask = () =>
      column(560).map((goal) => {
        const field = distancesTo(sim.world, goal);
        return { field, steps: field.at(1, goal.y) };
      });
    const first = ask();
    sim.step();
    const second = ask();
    const kept = second.filter(({ field }, at) => field === first[at].field);
    expect(second.every(({ steps }) => steps === 1)).toBe(true);
    expect(kept.length).toBeGreaterThan(400);
    expect(kept.reduce((bytes, { field }) => bytes + field.bytes, 0)).toBeLessThanOrEqual(128e6);
  });
});
