import {
  Collider,
  collide,
  defineSystem,
  type Entity,
  Health,
  intendStep,
  locate,
  move,
  Position,
  type World,
  without,
} from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { Boulder, Digger, Leaving, onlyTilesBlock } from '../components.ts';
import { Crashed, Loosened, Toppled } from '../events.ts';
import { harmDigger, hitProtester } from '../harm.ts';
import { BODY_SIZE, BOULDER_DAMAGE, BOULDER_WAIT } from '../settings.ts';
import { bodyAt, DIRT, holds, OPEN, ROCK } from '../terrain.ts';

/** Loosens the boulders that have been undermined, and brings them down. */
export const dropBoulders = defineSystem('dropBoulders', (world) => {
  for (const entity of world.query(Boulder)) {
    const boulder = world.get(entity, Boulder);
    const place = world.get(entity, Position);
    if (boulder.state === 'falling') fall(world, entity);
    else if (boulder.state === 'loose' && boulder.wait === 0) {
      boulder.state = 'falling';
      world.emit(Toppled, place);
    } else if (boulder.state === 'stable' && !isOnDirt(world, entity)) {
      boulder.state = 'loose';
      boulder.wait = BOULDER_WAIT;
      world.emit(Loosened, place);
    }
  }
});

function isOnDirt(world: World, boulder: Entity): boolean {
  const { x, y } = world.get(boulder, Position);
  return holds(world.map, { x, y: y + BODY_SIZE, width: BODY_SIZE, height: 1 }, DIRT);
}

function fall(world: World, boulder: Entity): void {
  const place = world.get(boulder, Position);
  // Its own tiles would stop it.
  world.map.fill(OPEN, bodyAt(place));
  intendStep(world, boulder, WAYS.down);
  collide(world, boulder, { blocks: onlyTilesBlock });
  if (world.get(boulder, Collider).hitY !== 0) {
    world.emit(Crashed, place);
    world.despawn(boulder);
    return;
  }
  move(world, boulder);
  world.map.fill(ROCK, bodyAt(place));
  for (const victim of locate(world, Health, without(Leaving)).overlapping(boulder)) {
    if (world.has(victim, Digger)) harmDigger(world, BOULDER_DAMAGE, 'boulder');
    else hitProtester(world, victim, BOULDER_DAMAGE, 'boulder');
  }
}
