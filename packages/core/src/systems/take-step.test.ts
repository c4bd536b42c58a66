import { EIGHT_WAYS, WAYS } from '@tickloom/grid';
import { expect, it } from 'vitest';
import { Collider, cells, Direction, defineSystem, Intent, Position, stepper, swept, takeStep } from '../index.ts';
import { idle, sandbox } from '../sandbox.fixture.ts';
import { bodies } from '../space/bodies.fixture.ts';

/** What comes of the first body's step to the right. */
function stepRight(row, options) {
  let moved: boolean;
  const step = defineSystem('step', (world) => {
    moved = takeStep(world, 1, WAYS.right, options);
  });
  const sim = bodies([row], { systems: [step] });
  sim.step();
  const { hitX, hit } = sim.world.get(1, Collider);
  return { moved, x: sim.world.get(1, Position).x, facing: sim.world.get(1, Direction).x, hitX, hit };
}

it('moves a body at once, with no system to collide or move it', () => {
  expect(stepRight('<.')).toEqual({ moved: true, x: 1, facing: 1, hitX: 0, hit: undefined });
});

it('only turns a body that is blocked, and records by what', () => {
  expect(stepRight('<#')).toEqual({ moved: false, x: 0, facing: 1, hitX: 1, hit: undefined });
  expect(stepRight('<o')).toEqual({ moved: false, x: 0, facing: 1, hitX: 0, hit: 2 });
});

it('goes by the rule for who blocks whom', () => {
  expect(stepRight('<o', { blocks: () => false })).toMatchObject({ moved: true, x: 1 });
});

it.each([
  ['cells', cells, false],
  ['cells that wrap', cells, true],
  ['free bodies', swept, false],
])('a stepper does just what takeStep does, as bodies come and go, among %s', (_, shape, wrap) => {
  const options = { shape: shape(), blocks: (_world, mover, other) => (mover + other) % 5 !== 0 };
  const spawnBody = (world) => {
    const place = Position.with(world.dice.pick(world.map.places()));
    const build = shape === swept ? { radius: 0.4 } : { size: world.dice.chance(0.1) ? 2 : 1 };
    world.spawn(place, Direction, Intent, Collider.with(build));
  };
  function play(prepare) {
    const outcomes = [];
    const mill = defineSystem('mill', (world) => {
      const step = prepare(world);
      for (const body of [...world.query(Collider), ...world.query(Collider)]) {
        if (world.isAlive(body)) outcomes.push(step(body, world.dice.pick(EIGHT_WAYS)));
        if (!world.dice.chance(0.02)) continue;
        world.despawn(world.dice.pick(world.query(Collider)));
        spawnBody(world);
      }
    });
    const setup = (world) => {
      world.map.reset(20, 20);
      for (let body = 0; body < 100; body++) spawnBody(world);
    };
    const sim = sandbox({ map: { wrap }, uses: [Position, Direction, Intent, Collider], systems: [mill], setup });
    idle(sim, 10);
    return { outcomes, hash: sim.hash() };
  }
  const expected = play((world) => (body, way) => takeStep(world, body, way, options));
  expect(play((world) => stepper(world, options))).toEqual(expected);
  expect(new Set(expected.outcomes).size).toBe(2);
});

it('a stepper that is kept past its tick is refused', () => {
  const keep = (world) => stepper(world);
  const sim = bodies(['o...'], { systems: [defineSystem('step', (world) => world.cache(keep)(1, WAYS.right))] });
  expect(() => idle(sim, 2)).toThrow('made in tick 1');
});
