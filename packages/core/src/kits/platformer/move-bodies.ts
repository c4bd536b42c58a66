import type { Way } from '@tickloom/grid';
import { type Entity, Position, type Store, Velocity, type World, wrapped } from '../../kernel.ts';
import { Body, BodyHit, Crushed } from './components.ts';
import { TILE } from './fixed-point.ts';
import type { Physics } from './physics.ts';
import type { Contact } from './probe.ts';
import { ridePlatforms } from './ride-platforms.ts';

interface Scene extends Physics {
  readonly bodies: Store<typeof Body.fields>;
  readonly positions: Store<typeof Position.fields>;
  readonly velocities: Store<typeof Velocity.fields>;
}

/** Moves the platforms, and then each body: with the platforms first, and then by its own velocity. */
export function moveBodies(world: World, constants: Physics): void {
  const physics = {
    ...constants,
    bodies: world.store(Body),
    positions: world.store(Position),
    velocities: world.store(Velocity),
  };
  physics.platforms.advance(world, physics.scale);
  for (const entity of world.query(Body, Position, Velocity)) moveBody(world, physics, entity);
}

// These pass one another only ids and whole steps: a fraction handed to a call that is not inlined is an allocation.

function moveBody(world: World, physics: Scene, entity: Entity): void {
  const { mover, platforms, scale, bodies, velocities } = physics;
  beginMove(physics, entity);
  const { left, top } = mover.box;
  if (!mover.escape()) {
    velocities.x[entity] = velocities.y[entity] = bodies.movedX[entity] = bodies.movedY[entity] = 0;
    crush(world, entity, undefined);
    return;
  }
  const dx = scale.move(velocities.x[entity]);
  const dy = scale.move(velocities.y[entity]);
  platforms.gather(mover.box, Math.abs(dx) + Math.abs(dy));
  const crusher = ridePlatforms(mover, platforms, dy < 0);
  if (crusher) crush(world, entity, crusher.entity);
  else bodies.crushed[entity] = 0;
  mover.travel(dx, dy, Math.abs(mover.box.left - left));

  noteHits(world, physics, entity);
  noteFooting(physics, entity);
  notePlace(world, physics, entity, left, top);
}

/** Applies gravity, and hands the body to the mover. */
function beginMove(physics: Scene, entity: Entity): void {
  const { mover, scale, bodies, positions, velocities, gravity, maxFallSpeed } = physics;
  const { probe } = mover;
  probe.climbing = bodies.climbing[entity] !== 0;
  probe.dropping = bodies.dropping[entity] !== 0;
  mover.grounded = bodies.grounded[entity] !== 0 && !probe.climbing;
  bodies.dropping[entity] = 0;
  if (!probe.climbing && velocities.y[entity] < maxFallSpeed) {
    velocities.y[entity] = Math.min(velocities.y[entity] + gravity * bodies.weight[entity], maxFallSpeed);
  }
  mover.box.place(scale, positions.x[entity], positions.y[entity], bodies.width[entity], bodies.height[entity]);
}

function noteHits(world: World, { mover, bodies, velocities }: Scene, entity: Entity): void {
  const { hitX, hitY, probe } = mover;
  if (hitX !== 0) {
    if (hitX !== bodies.hitX[entity]) reportHit(world, entity, hitX > 0 ? 'right' : 'left', probe.wall);
    velocities.x[entity] = 0;
  }
  if (hitY !== 0) {
    const contact = hitY > 0 ? probe.floor : probe.ceiling;
    if (hitY !== bodies.hitY[entity]) reportHit(world, entity, hitY > 0 ? 'down' : 'up', contact);
    velocities.y[entity] = 0;
  }
  bodies.hitX[entity] = hitX;
  bodies.hitY[entity] = hitY;
}

function noteFooting({ mover, terrain, bodies }: Scene, entity: Entity): void {
  const { platform, column, row } = mover.probe.floor;
  const isOnTile = mover.grounded && !platform;
  bodies.grounded[entity] = mover.grounded ? 1 : 0;
  bodies.platform.set(entity, mover.grounded ? platform?.entity : undefined);
  bodies.floor[entity] = isOnTile ? terrain.kindAt(column, row) : 0;
  bodies.slope[entity] = isOnTile ? terrain.shapeAt(column, row).rise / TILE : 0;
}

/** `left` and `top` are where the box began. */
function notePlace(world: World, physics: Scene, entity: Entity, left: number, top: number): void {
  const { mover, scale, bodies, positions } = physics;
  bodies.movedX[entity] = scale.toUnits(mover.box.left - left);
  bodies.movedY[entity] = scale.toUnits(mover.box.top - top);
  positions.x[entity] = wrapped(world, scale.toPosition(mover.box.centreX), world.map.width);
  positions.y[entity] = wrapped(world, scale.toPosition(mover.box.centreY), world.map.height);
}

function reportHit(world: World, body: Entity, side: Way, { platform, column, row }: Contact): void {
  const speed = Math.abs(world.get(body, Velocity)[side === 'left' || side === 'right' ? 'x' : 'y']);
  const tile = platform ? undefined : { x: column, y: row };
  world.emit(BodyHit, { body, side, speed, tile, platform: platform?.entity });
}

function crush(world: World, entity: Entity, platform: Entity | undefined): void {
  const body = world.get(entity, Body);
  if (!body.crushed) world.emit(Crushed, { body: entity, platform });
  body.crushed = true;
}
