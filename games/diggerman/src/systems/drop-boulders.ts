import { defineSystem, type Entity, Health, locate, Position, takeStep, type World, without } from '@tickloom/core';
import { type Point, WAYS } from '@tickloom/grid';
import { bodyAt, onlyTilesBlock } from '../bodies.ts';
import { Boulder, Digger, Leaving } from '../components.ts';
import { STANDING } from '../crew.ts';
import { Crashed, Loosened, Toppled } from '../events.ts';
import { harmDigger, hitProtester } from '../harm.ts';
import { BODY_SIZE, BOULDER_DAMAGE, LOOSE_TICKS } from '../settings.ts';
import { holds, TILES } from '../tiles.ts';

/** Loosens the boulders that have been undermined, and brings them down. */
export const dropBoulders = defineSystem('dropBoulders', (world) => {
  world.each([Boulder, Position], (boulder, place, entity) => {
    if (boulder.state === 'falling') fall(world, entity);
    else if (boulder.state === 'loose' && boulder.wait === 0) {
      boulder.state = 'falling';
      world.emit(Toppled, place);
    } else if (boulder.state === 'stable' && !isOnDirt(world, place)) {
      boulder.state = 'loose';
      boulder.wait = LOOSE_TICKS;
      world.emit(Loosened, place);
    }
  });
});

function isOnDirt(world: World, { x, y }: Point): boolean {
  return holds(world.map, { x, y: y + BODY_SIZE, width: BODY_SIZE, height: 1 }, TILES.dirt);
}

function fall(world: World, boulder: Entity): void {
  const place = world.get(boulder, Position);
  // Its own tiles would stop it.
  world.map.fill(TILES.open, bodyAt(place));
  if (!takeStep(world, boulder, WAYS.down, { blocks: onlyTilesBlock })) {
    world.emit(Crashed, place);
    world.despawn(boulder);
    return;
  }
  world.map.fill(TILES.rock, bodyAt(place));
  for (const victim of locate(world, Health, without(Leaving), STANDING).overlapping(boulder)) {
    if (world.has(victim, Digger)) harmDigger(world, victim, BOULDER_DAMAGE, 'boulder');
    else hitProtester(world, victim, BOULDER_DAMAGE, 'boulder');
  }
}
