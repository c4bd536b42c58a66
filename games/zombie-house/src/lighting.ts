import { light, placeOf, type ReadonlyWorld, shadows } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Floor, Player } from './components.ts';
import { settings } from './settings.ts';

/** The player's lantern and the fires. */
export const lighting = light({ spread: shadows() });

/** The tiles of the traps that the player can make out, lit or not: those within his hearing. */
export function glints(world: ReadonlyWorld): Point[] {
  const { hearing } = world.settings(settings);
  const { traps } = world.resource(Floor);
  const ears = placeOf(world, world.only(Player));
  const found: Point[] = [];
  for (let y = Math.ceil(ears.y - hearing); y <= ears.y + hearing; y++) {
    for (let x = Math.ceil(ears.x - hearing); x <= ears.x + hearing; x++) {
      if (traps.get(x, y) && distance(ears, { x, y }) <= hearing) found.push({ x, y });
    }
  }
  return found;
}
