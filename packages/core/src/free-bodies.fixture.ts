import { Collider, collision, Direction, defineSystem, Intent, movement, Position, Speed, swept } from './index.ts';
import { sandbox } from './sandbox.fixture.ts';

/**
 * A sandbox of free bodies with the ids 1, 2, 3... Each is `{ x, y, radius, speed, parts }`, and may have a `push`,
 * which is its intent in every tick.
 */
export function freeBodies({ bodies, shape = swept(), deciders = [], uses = [], ...definition }, options) {
  const push = defineSystem('push', (world) => {
    for (const [index, body] of bodies.entries()) if (body.push) Object.assign(world.get(index + 1, Intent), body.push);
  });
  const sim = sandbox(
    {
      uses: [Direction, Speed, ...uses],
      systems: [push, ...deciders, collision({ shape }), movement()],
      setup(world) {
        for (const { x, y, radius = 0.3, speed = 0.1, parts = [] } of bodies) {
          const motion = [Direction, Intent, Speed.with({ value: speed })];
          world.spawn(Position.with({ x, y }), Collider.with({ radius }), ...motion, ...parts);
        }
      },
      ...definition,
    },
    options,
  );
  const read =
    (component) =>
    (entity = 1) => ({ ...sim.world.get(entity, component) });
  return { sim, place: read(Position), collider: read(Collider), direction: read(Direction) };
}

/** A picture with walls at random. */
export const rubble = (dice, side, odds) =>
  Array.from({ length: side }, () => Array.from({ length: side }, () => (dice.chance(odds) ? '#' : '.')).join(''));

/** Whether a square body overlaps a blocked tile by more than rounding. */
export function isInWall(map, { x, y }, radius) {
  const edges = [-radius + 1e-6, radius - 1e-6];
  return edges.some((dx) => edges.some((dy) => !map.isOpen(Math.round(x + dx), Math.round(y + dy))));
}
