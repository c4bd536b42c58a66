import { expect, test } from 'vitest';
import { Collider, collision, createSimulation, defineSystem, Intent, movement, Position } from '../../index.ts';
import { sandboxGame } from '../../sandbox.fixture.ts';

const SIDE = 12;

function spawnBody(world) {
  const { dice } = world;
  const place = { x: dice.fraction() * (SIDE - 1), y: dice.fraction() * (SIDE - 1) };
  world.spawn(Position.with(place), Intent, Collider.with({ radius: 0.1 + dice.fraction() * 0.5 }));
}

/** A share of the bodies moves, and now and then one is replaced, carried off or made larger. */
const stir = (share) =>
  defineSystem('stir', (world) => {
    const { dice } = world;
    const bodies = world.query(Collider);
    for (const body of bodies) {
      if (!dice.chance(share)) continue;
      Object.assign(world.get(body, Intent), { x: (dice.fraction() - 0.5) / 8, y: (dice.fraction() - 0.5) / 8 });
    }
    if (dice.chance(0.05)) world.get(dice.pick(bodies), Position).x = dice.fraction() * (SIDE - 1);
    if (dice.chance(0.05)) world.get(dice.pick(bodies), Collider).radius += 0.3;
    if (!dice.chance(0.05)) return;
    world.despawn(dice.pick(bodies));
    spawnBody(world);
  });

test.each([
  ['a few bodies', 8, 1, false],
  ['a crowd that all moves', 60, 1, false],
  ['a crowd that mostly stands', 60, 0.1, false],
  ['a crowd on a map that wraps', 60, 1, true],
])('a shape is offered every body that a plain search finds, among %s', (_, count, share, wrap) => {
  const mistakes = [];
  let met = 0;
  const shape = {
    prepare(world, blockers) {
      const bodies = world.query(Collider);
      const places = new Map(bodies.map((body) => [body, { ...world.get(body, Position) }]));
      const around = (coordinate) => (wrap ? ((coordinate + 0.5 + SIDE) % SIDE) - 0.5 : coordinate);
      return ({ entity, x, y, dx, dy }) => {
        const reach = world.get(entity, Collider).radius + (world.tick % 7 === 0 ? 2 : 0);
        const touches = (other) =>
          Math.hypot(places.get(other).x - x, places.get(other).y - y) <= reach + world.get(other, Collider).radius;
        const expected = bodies.filter((other) => other !== entity && touches(other));
        const offered = blockers.near(entity, x, y, reach).filter(touches);
        if (offered.join() !== expected.join()) mistakes.push({ tick: world.tick, entity, offered, expected });
        met += expected.length;
        places.set(entity, { x: around(x + dx), y: around(y + dy) });
      };
    },
  };
  const game = sandboxGame({
    map: { wrap },
    setup(world) {
      world.map.reset(SIDE, SIDE);
      for (let body = 0; body < count; body++) spawnBody(world);
    },
    systems: [stir(share), collision({ shape }), movement()],
  });
  const simulation = createSimulation(game, { seed: 3 });
  for (let tick = 0; tick < 200; tick++) simulation.step([]);
  expect(mistakes).toEqual([]);
  expect(met).toBeGreaterThan(100);
});
