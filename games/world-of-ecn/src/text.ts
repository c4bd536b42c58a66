import { drawText, occupancy, type ReadonlyWorld } from '@tickloom/core';
import { Thing } from './components.ts';
import { FREE_MARKER, KINDS } from './kinds.ts';

/** The grid of markers, with a space between them. */
export function text(world: ReadonlyWorld): string {
  const cells = occupancy(world, Thing);
  return drawText(world.map, (_, x, y) => {
    const thing = cells.at(x, y);
    const marker = thing === undefined ? FREE_MARKER : KINDS[world.get(thing, Thing).kind].marker;
    return x === 0 ? `${marker}` : ` ${marker}`;
  });
}
