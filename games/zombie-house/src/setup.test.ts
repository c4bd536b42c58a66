import { createDice, createSimulation, InputError, tileOf, Walker } from '@tickloom/core';
import { resolveSettings } from '@tickloom/core/host';
import { DistanceField } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import { drawHouse } from './house.ts';
import game, { Floor, LineWalker, Master, Player, TILES, Zombie } from './index.ts';
import { seeds } from './scene.fixture.ts';

const LEVELS = Object.keys(game.settings.presets);
const count = (grid, test) => [...grid.tiles].filter(test).length;

function faultsOf({ world, settings }) {
  const { map } = world;
  const start = tileOf(world, world.only(Player));
  const walk = new DistanceField(map).aim([start]);
  const stepsTo = ({ x, y }) => walk.at(x, y);
  const exits = map.places((tile) => tile === TILES.exit);
  const zombies = world.query(Zombie).map((zombie) => tileOf(world, zombie));
  const walkers = world.query(Walker).length;
  const isOnEdge = ({ x, y }) => x === 0 || y === 0 || x === map.width - 1 || y === map.height - 1;
  const floor = map.places();
  const checks = {
    size: map.width === settings.columns && map.height === settings.rows,
    'one exit, in an outer wall': exits.length === 1 && isOnEdge(exits[0]) && floor.filter(isOnEdge).length === 1,
    'all floor reachable': floor.every((tile) => stepsTo(tile) < Infinity),
    'starts in a room': map.get(start.x, start.y) === TILES.room,
    'exit far enough': stepsTo(exits[0]) >= settings.exitDistance,
    'master far enough': stepsTo(tileOf(world, world.only(Master))) >= settings.masterDistance,
    'zombies in rooms': zombies.every(({ x, y }) => map.get(x, y) === TILES.room),
    'zombies beyond smell': zombies.every((tile) => stepsTo(tile) > settings.smell),
    'two zombies': walkers >= 2,
    'half line walkers': world.query(LineWalker).length === Math.floor(walkers / 2),
    'a trap': world.resource(Floor).traps.places(Boolean).length >= 1,
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

describe.each(LEVELS)('%s', (preset) => {
  it('gives a valid house for each of 200 seeds', { timeout: 120_000 }, () => {
    for (const seed of seeds(200))
      expect(faultsOf(createSimulation(game, { seed, preset })), `seed ${seed}`).toEqual([]);
  });

  it('has its rooms, hallways and obstacles, and a way round any doorway', () => {
    const chosen = resolveSettings(game.settings, { preset });
    const { grid, rooms, hallways, obstacles, starts } = drawHouse(chosen, createDice(1));
    expect(rooms).toHaveLength(chosen.rooms);
    expect(Math.min(...rooms.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(4);
    expect(hallways.length).toBeGreaterThanOrEqual(4);
    expect(obstacles.length).toBeGreaterThanOrEqual(5);
    const walk = new DistanceField(grid).aim(starts);
    for (const door of grid.places((tile) => tile === TILES.doorway)) {
      grid.set(door.x, door.y, TILES.innerWall);
      expect(grid.places().filter(({ x, y }) => walk.at(x, y) === Infinity)).toEqual([]);
      grid.set(door.x, door.y, TILES.doorway);
    }
  });
});

it('is level 1 by default', () => {
  expect(LEVELS).toEqual(['level-1', 'level-2', 'level-3', 'level-4', 'level-5']);
  expect(createSimulation(game).settings).toEqual(createSimulation(game, { preset: 'level-1' }).settings);
});

it('rolls once a tile for zombies and for traps', () => {
  const { world } = createSimulation(game, { preset: 'level-5', settings: { zombieChance: 0.2, trapChance: 0.2 } });
  expect(world.query(Walker).length / count(world.map, (tile) => tile === TILES.room)).toBeCloseTo(0.2, 1);
  expect(count(world.resource(Floor).traps, Boolean) / world.map.places().length).toBeCloseTo(0.2, 1);
});

it.each([
  [0, 0, 0],
  [0.000001, 2, 1],
])('with chances of %d has %d ordinary zombies and %d traps', (chance, zombies, traps) => {
  const { world } = createSimulation(game, { settings: { zombieChance: chance, trapChance: chance } });
  expect([world.query(Walker).length, count(world.resource(Floor).traps, Boolean)]).toEqual([zombies, traps]);
});

it.each([
  ['rooms', { rooms: 60 }],
  ['exitDistance', { exitDistance: 200 }],
  ['masterDistance', { masterDistance: 200 }],
  ['smell', { smell: 40, rows: 15, columns: 15, rooms: 2, masterDistance: 1 }],
  ['runSpeed', { runSpeed: 0.5 }],
  ['rows', { rows: 5 }],
])('refuses a value of "%s" that no house can meet, by name', (name, settings) => {
  expect(() => createSimulation(game, { settings })).toThrow(InputError);
  expect(() => createSimulation(game, { settings })).toThrow(`The setting "${name}"`);
});

/** The limit that a refusal names. */
function limitFor(settings) {
  try {
    createSimulation(game, { settings });
  } catch ({ message }) {
    expect(message).not.toContain('hallway');
    return Number(message.match(/at most (\d+)/)[1]);
  }
}

it('says how many rooms fit, which is just how many do', () => {
  expect([limitFor({ rooms: 30 }), limitFor({ rooms: 17 }), limitFor({ rooms: 16 })]).toEqual([16, 16, undefined]);
});

it.each(['masterDistance', 'exitDistance'])('names a "%s" that every seed meets', { timeout: 60_000 }, (name) => {
  const longest = limitFor({ [name]: 200 });
  expect(longest).toBeGreaterThanOrEqual(55);
  for (const seed of seeds(8))
    expect(faultsOf(createSimulation(game, { seed, settings: { [name]: longest } }))).toEqual([]);
});
