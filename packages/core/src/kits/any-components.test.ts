import { WAYS } from '@tickloom/grid';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../index.ts';
import { idle, sandboxGame } from '../sandbox.fixture.ts';

const { Collider, Direction, Intent, PathFollower, Position, Speed, Walker } = core;
const UNIT = 8;
const PICTURE = ['.......', '..#....', '.......', '....#..', '.......'];

/** Holds what the helpers that only answer have said, so that the hash covers it. */
const Answers = core.defineResource('Answers', { latest: core.field.json([]) });
const Anything = core.defineComponent('Anything', {});

/** Each component, with values that differ from its defaults. */
const drawParts = ({ dice }) => [
  Position.with({ x: dice.integer(0, 6) * UNIT, y: dice.pick([0, 2, 4]) * UNIT }),
  Direction.with(dice.pick(Object.values(WAYS))),
  Intent.with({ x: dice.integer(-1, 1) * UNIT }),
  Speed.with({ value: dice.integer(1, 3) }),
  Collider.with({ radius: dice.integer(0, 3), size: dice.integer(1, 2) }),
  PathFollower.with({ x: 6, y: 4, target: dice.chance(0.5) ? 1 : undefined }),
  Walker.with({ period: dice.integer(1, 3) }),
  core.Leg.with({ steps: 2 }),
  core.Trip.with({ x: 1, y: 1, number: 1 }),
  core.BufferedTurn.with({ y: 1, tries: 5 }),
  core.LightSource.with({ reach: 3 }),
  core.Lit.with({ level: 0.5 }),
  core.Lifetime.with({ ticks: dice.integer(3, 20) }),
  core.ChildOf.with({ parent: dice.integer(1, 3) }),
  core.Offset.with({ x: UNIT }),
];
const COMPONENTS = drawParts({ dice: core.createDice(0) }).map(({ component }) => component);

/** Spawns entities with random sets of components, takes components off, and frees ids for reuse. */
const shuffle = core.defineSystem('shuffle', (world) => {
  const { dice } = world;
  for (const entity of world.query(Anything)) {
    if (dice.chance(0.1)) world.despawn(entity);
    else if (dice.chance(0.15)) world.remove(entity, dice.pick(COMPONENTS));
  }
  if (world.query(Anything).length < 5) world.spawn(Anything, ...drawParts(world).filter(() => dice.chance(0.85)));
});

/** A system that calls a helper for every entity, and notes the answers. */
const calling = (helper) =>
  core.defineSystem('calling', (world) => {
    world.resource(Answers).latest = world.query(Anything).map((entity) => helper(world, entity) ?? null);
  });

const GAITS = { cellSteps: core.cellSteps, freeStrides: core.freeStrides, alongLanes: core.alongLanes };
const SHAPES = { cells: core.cells, swept: core.swept, lanes: core.lanes };
const each = (strategies, make) => Object.entries(strategies).flatMap(([name, strategy]) => make(name, strategy()));

const CASES = [
  ...each(GAITS, (name, gait) => [
    [`pathfind with ${name}`, core.pathfind({ gait })],
    [`followPath with ${name}`, calling((world, entity) => core.followPath(world, entity, { x: 0, y: 0 }, { gait }))],
    [`randomGoals with ${name}`, core.randomWalk({ walk: core.randomGoals({ gait }) })],
  ]),
  ...each(SHAPES, (name, shape) => [
    [`collision with ${name}`, core.collision({ shape, name: 'first' })],
    [`collide with ${name}`, calling((world, entity) => core.collide(world, entity, { shape }))],
    [`takeStep with ${name}`, calling((world, entity) => core.takeStep(world, entity, WAYS.down, { shape }))],
  ]),
  ['anyWay', core.randomWalk({ walk: core.anyWay() })],
  ['anyFreeCell', core.randomWalk({ walk: core.anyFreeCell() })],
  ['anyHeading', core.randomWalk({ walk: core.anyHeading() })],
  ['straightLines', core.randomWalk({ walk: core.straightLines() })],
  ['legs', core.randomWalk({ walk: core.legs({ min: 1, max: 3 }) })],
  ['laneSteering', core.laneSteering()],
  ['light', core.light()],
  ['lifetimes', core.lifetimes()],
  ['followParents', core.followParents()],
  ['move', calling(core.move)],
  ['overlapping', calling((world, entity) => core.locate(world).overlapping(entity))],
  ['bodyAhead', calling((world, entity) => core.bodyAhead(world, entity, { reach: 3 }))],
];

/** The hash after a tick, or the message if the tick was refused. */
function outcomeOfStep(simulation) {
  try {
    simulation.step();
    return { hash: simulation.hash() };
  } catch (error) {
    return { error: error.message };
  }
}

/** Undoes a refused tick, which must have named a missing component, so that the next try goes another way. */
function goOnWithoutCulprit(simulation, before, message) {
  expect(message).toMatch(/Entity \d+ has no [A-Z]\w+\./);
  simulation.restore(before);
  simulation.world.despawn(Number(/Entity (\d+)/.exec(message)[1]));
  simulation.world.dice.fraction();
}

/** The number fields of the rows that entities lack. Entity 0 never lives, so its row holds the defaults. */
function expectDefaultsInAbsentRows({ world }) {
  const dirty = COMPONENTS.flatMap((component) =>
    Object.entries(world.store(component))
      .filter(([, column]) => ArrayBuffer.isView(column))
      .filter(([, column]) => column.some((value, entity) => value !== column[0] && !world.has(entity, component)))
      .map(([name]) => `${component.name}.${name}`),
  );
  expect(dirty).toEqual([]);
}

describe('over entities with any set of components', () => {
  it.each(CASES)('%s runs alike live and restored, or names the missing component', (_, system) => {
    const game = sandboxGame({
      picture: PICTURE,
      map: { unitsPerTile: UNIT },
      capacity: () => 12,
      uses: [...COMPONENTS, Anything, Answers],
      systems: [shuffle, system, core.collision({ shape: core.swept({ wholeUnits: true }) }), core.movement()],
    });
    let ticksRun = 0;
    const property = fc.property(fc.nat(), (seed) => {
      const live = core.createSimulation(game, { seed });
      let restored = live;
      for (let tick = 0; tick < 40; tick++) {
        const before = live.snapshot();
        if (tick % 10 === 0) restored = core.createSimulation(game);
        restored.restore(before);
        const outcome = outcomeOfStep(live);
        expect(outcomeOfStep(restored)).toEqual(outcome);
        if (outcome.error) goOnWithoutCulprit(live, before, outcome.error);
        else {
          expectDefaultsInAbsentRows(live);
          ticksRun++;
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3 });
    expect(ticksRun).toBeGreaterThan(30);
  });
});

describe('a follower that has lost its Speed', () => {
  it('stands still, both live and reopened, and its recording verifies', () => {
    const brake = core.defineSystem('brake', (world) => {
      if (world.tick === 3) world.remove(1, Speed);
    });
    const game = sandboxGame({
      picture: ['.......'],
      systems: [brake, core.pathfind({ gait: core.freeStrides() }), core.movement()],
      setup: (world) =>
        world.spawn(Position, Direction, Intent, Speed.with({ value: 0.25 }), PathFollower.with({ x: 6 })),
    });
    const live = core.startRun(game);
    idle(live, 5);
    const reopened = core.openRun(game, core.readRecording(core.writeRecording(live.recording())));
    for (const run of [live, reopened]) {
      idle(run, 30);
      expect(run.simulation.world.get(1, Position).x).toBe(0.75);
      expect(core.verifyRecording(game, run.recording())).toEqual({ tick: 35, hash: run.simulation.hash() });
    }
  });
});
