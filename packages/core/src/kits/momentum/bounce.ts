import type { Point } from '@tickloom/grid';
import { Collider, type Entity, type EntityList, Position, Velocity, type World } from '../../kernel.ts';
import { Bounced, Momentum } from './components.ts';

/** In units a tick. Bodies that close more slowly than this only do so by rounding. */
const RESTING = 1e-9;

/** Turns the bodies that `collision` has just stopped. They must not have moved yet. */
export function bounceAll(world: World, bodies: EntityList): void {
  const { hitX, hitY, hit } = world.store(Collider);
  for (const body of bodies) {
    if (hitX[body] !== 0) bounceOffWall(world, body, undefined, { x: hitX[body], y: 0 });
    if (hitY[body] !== 0) bounceOffWall(world, body, undefined, { x: 0, y: hitY[body] });
    const other = hit.get(body);
    if (other === undefined) continue;
    if (world.has(other, Momentum)) bounceApart(world, body, other);
    else {
      const normal = contactNormal(world, body, other, world.get(body, Velocity));
      if (normal) bounceOffWall(world, body, other, normal);
    }
  }
}

/** A tile, or a body with no `Momentum`, gives way to nothing. */
function bounceOffWall(world: World, body: Entity, other: Entity | undefined, normal: Point): void {
  const speed = dot(world.get(body, Velocity), normal);
  if (speed <= RESTING) return;
  accelerate(world, body, normal, -speed * (1 + world.get(body, Momentum).bounce));
  world.emit(Bounced, { body, other, normal, speed });
}

function bounceApart(world: World, body: Entity, other: Entity): void {
  const approach = minus(world.get(body, Velocity), world.get(other, Velocity));
  const normal = contactNormal(world, body, other, approach);
  const speed = normal ? dot(approach, normal) : 0;
  if (!normal || speed <= RESTING) return;
  const [mass, otherMass] = [massOf(world, body), massOf(world, other)];
  const bounce = Math.max(world.get(body, Momentum).bounce, world.get(other, Momentum).bounce);
  const change = (speed * (1 + bounce)) / (mass + otherMass);
  accelerate(world, body, normal, -change * otherMass);
  accelerate(world, other, normal, change * mass);
  world.emit(Bounced, { body, other, normal, speed });
}

/**
 * The way from one disc's centre to the other's when they first touch, or undefined if they will not. It goes by their
 * relative motion, so it is the same whichever of them `collision` moved first.
 */
function contactNormal(world: World, body: Entity, other: Entity, approach: Point): Point | undefined {
  const to = minus(world.get(other, Position), world.get(body, Position));
  const apart = world.get(body, Collider).radius + world.get(other, Collider).radius;
  const closing = dot(to, approach);
  const gap = dot(to, to) - apart * apart;
  const discriminant = closing * closing - dot(approach, approach) * gap;
  if (closing <= 0 || discriminant <= 0) return undefined;
  const ticks = Math.max(0, gap / (closing + Math.sqrt(discriminant)));
  const contact = { x: to.x - approach.x * ticks, y: to.y - approach.y * ticks };
  const length = Math.sqrt(dot(contact, contact));
  return length > 0 ? { x: contact.x / length, y: contact.y / length } : undefined;
}

function massOf(world: World, body: Entity): number {
  const { mass } = world.get(body, Momentum);
  if (mass > 0 && Number.isFinite(mass)) return mass;
  throw new RangeError(`Entity ${body} cannot have a mass of ${mass}. A body that nothing moves has no Momentum.`);
}

function accelerate(world: World, body: Entity, way: Point, amount: number): void {
  const velocity = world.get(body, Velocity);
  velocity.x += way.x * amount;
  velocity.y += way.y * amount;
}

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
