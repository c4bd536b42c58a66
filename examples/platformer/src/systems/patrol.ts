import { Body, defineSystem, Position, Velocity } from '@tickloom/core';
import { Beetle } from '../components.ts';
import { physics } from '../physics.ts';
import { BEETLE_RANGE, SPEED } from '../settings.ts';

/** A beetle walks until it meets a wall or a ledge, or is far from home, and turns round. */
export const patrol = defineSystem('patrol', (world) => {
  world.each([Beetle, Body, Position, Velocity], (beetle, body, position, velocity, entity) => {
    const { way, homeX } = beetle;
    const hasStrayed = (position.x - homeX) * way > BEETLE_RANGE;
    if (hasStrayed || body.hitX === way || physics.isAtLedge(world, entity, way)) beetle.way = -way;
    velocity.x = beetle.way * SPEED.beetle;
  });
});
