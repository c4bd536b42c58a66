import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Condition, Round, Velocity } from '../components.ts';
import { Bumped } from '../events.ts';
import { crack } from '../floe.ts';
import { buildOf, penguinsOf } from '../penguins.ts';
import { DURATION, SPEED } from '../settings.ts';

/** Penguins bounce off each other like billiard balls, and the lighter flies farther. */
export const bump = defineSystem('bump', (world) => {
  if (world.resource(Round).phase !== 'bout') return;
  const [a, b] = penguinsOf(world).map((penguin) => ({
    ...buildOf(world, penguin),
    place: world.get(penguin, Position),
    velocity: world.get(penguin, Velocity),
    condition: world.get(penguin, Condition),
  }));
  const gap = distance(a.place, b.place);
  const overlap = a.radius + b.radius - gap;
  if (overlap <= 0) return;

  const normal = gap === 0 ? { x: 1, y: 0 } : { x: (b.place.x - a.place.x) / gap, y: (b.place.y - a.place.y) / gap };
  const closing = (a.velocity.x - b.velocity.x) * normal.x + (a.velocity.y - b.velocity.y) * normal.y;
  const rebound = closing > 0 ? closing + Math.max(closing, SPEED.leastBump) : 0;
  const isHard = closing >= SPEED.hardBump;
  const contact = { x: a.place.x + normal.x * a.radius, y: a.place.y + normal.y * a.radius };

  for (const [body, share] of [[a, -b.mass / (a.mass + b.mass)] as const, [b, a.mass / (a.mass + b.mass)] as const]) {
    body.place.x += normal.x * overlap * share;
    body.place.y += normal.y * overlap * share;
    body.velocity.x += normal.x * rebound * share;
    body.velocity.y += normal.y * rebound * share;
    if (isHard && body.condition.dash === 0) body.condition.daze = DURATION.daze;
    body.condition.dash = 0;
  }
  if (isHard) crack(world, contact);
  if (closing > 0) world.emit(Bumped, { ...contact, isHard });
});
