import { type Entity, light, placeOf, type ReadonlyWorld, shadows } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Floor } from './components.ts';
import { settings } from './settings.ts';

/** The players' lanterns and the fires. */
export const lighting = light({ spread: shadows() });

/** The tiles of the traps that a player can make out, lit or not: those within his hearing. */
export function glints(world: ReadonlyWorld, player: Entity): Point[] {
  const { hearing } = world.settings(settings);
  const { traps } = world.resource(Floor);
  const ears = placeOf(world, player);
  const found: Point[] = [];
  for (let y = Math.ceil(ears.y - hearing); y <= ears.y + hearing; y++) {
    for (let x = Math.ceil(ears.x - hearing); x <= ears.x + hearing; x++) {
      if (traps.get(x, y) && distance(ears, { x, y }) <= hearing) found.push({ x, y });
    }
  }
  return found;
}
