import type { Way } from '@tickloom/grid';
import { Position } from '../../components/motion.ts';
import { wrapped } from '../../space/tiles.ts';
import type { Entity } from '../../state/entities.ts';
import type { Values } from '../../state/fields.ts';
import type { World } from '../../world/world.ts';
import { Body, BodyHit, Crushed, Velocity } from './components.ts';
import { TILE } from './fixed-point.ts';
import type { Physics } from './physics.ts';
import type { Contact } from './probe.ts';
import { ridePlatforms } from './ride-platforms.ts';

type BodyFields = Values<typeof Body.fields>;

/** Moves the platforms, and then each body: with the platforms first, and then by its own velocity. */
export function moveBodies(world: World, physics: Physics): void {
  const { scale, mover, platforms, gravity, maxFallSpeed } = physics;
  const { box, probe } = mover;
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { width, height, weight, hitX, hitY, movedX, movedY } = world.store(Body);
  const { map } = world;
  platforms.advance(world, scale);

  for (const entity of world.query(Body, Position, Velocity)) {
    const body = world.get(entity, Body);
    probe.climbing = body.climbing;
    probe.dropping = body.dropping;
    mover.grounded = body.grounded && !probe.climbing;
    if (probe.dropping) body.dropping = false;
    if (!probe.climbing && vy[entity] < maxFallSpeed) {
      vy[entity] = Math.min(vy[entity] + gravity * weight[entity], maxFallSpeed);
    }

    box.place(scale, x[entity], y[entity], width[entity], height[entity]);
    const { left, top } = box;
    if (!mover.escape()) {
      vx[entity] = vy[entity] = movedX[entity] = movedY[entity] = 0;
      crush(world, entity, body, undefined);
      continue;
    }
    const dx = scale.move(vx[entity]);
    const dy = scale.move(vy[entity]);
    platforms.gather(box, Math.abs(dx) + Math.abs(dy));
    const crusher = ridePlatforms(mover, platforms, dy < 0);
    if (crusher) crush(world, entity, body, crusher.entity);
    else body.crushed = false;
    mover.travel(dx, dy, Math.abs(box.left - left));

    if (mover.hitX !== 0) {
      if (mover.hitX !== hitX[entity]) reportHit(world, entity, dx > 0 ? 'right' : 'left', vx[entity], probe.wall);
      vx[entity] = 0;
    }
    if (mover.hitY !== 0) {
      const contact = mover.grounded ? probe.floor : probe.ceiling;
      if (mover.hitY !== hitY[entity]) reportHit(world, entity, mover.grounded ? 'down' : 'up', vy[entity], contact);
      vy[entity] = 0;
    }
    noteFooting(physics, body);
    hitX[entity] = mover.hitX;
    hitY[entity] = mover.hitY;
    movedX[entity] = scale.toUnits(box.left - left);
    movedY[entity] = scale.toUnits(box.top - top);
    x[entity] = wrapped(world, scale.toPosition(box.centreX), map.width);
    y[entity] = wrapped(world, scale.toPosition(box.centreY), map.height);
  }
}

function noteFooting({ mover, terrain }: Physics, body: BodyFields): void {
  const { platform, column, row } = mover.probe.floor;
  const isOnTile = mover.grounded && !platform;
  body.grounded = mover.grounded;
  body.platform = mover.grounded ? platform?.entity : undefined;
  body.floor = isOnTile ? terrain.kindAt(column, row) : 0;
  body.slope = isOnTile ? terrain.shapeAt(column, row).rise / TILE : 0;
}

function reportHit(world: World, body: Entity, side: Way, velocity: number, { platform, column, row }: Contact): void {
  const tile = platform ? undefined : { x: column, y: row };
  world.emit(BodyHit, { body, side, speed: Math.abs(velocity), tile, platform: platform?.entity });
}

function crush(world: World, entity: Entity, body: BodyFields, platform: Entity | undefined): void {
  if (!body.crushed) world.emit(Crushed, { body: entity, platform });
  body.crushed = true;
}
