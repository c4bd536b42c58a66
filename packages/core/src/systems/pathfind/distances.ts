import { DistanceField, type DistanceFieldOptions, type Point } from '@tickloom/grid';
import type { ReadonlyWorld } from '../../world/world.ts';

/** How many targets' fields a world keeps. */
const KEPT_FIELDS = 32;

/** Walking distances to one tile, always true of the map as it is now. */
export type Distances = Pick<DistanceField, 'at' | 'next'>;

interface KeptField extends Point, Required<DistanceFieldOptions> {
  readonly field: DistanceField;
}

/** The least recently used comes first. */
const createKeptFields = (): KeptField[] => [];

/**
 * The distance field toward a tile, shared by all who ask and recomputed only when the map has changed. Use it at once
 * and ask again next time: a world keeps the fields of its 32 latest targets, and aims older ones elsewhere.
 */
export function distancesTo(
  world: ReadonlyWorld,
  { x, y }: Point,
  { size = 1, limit = Infinity }: DistanceFieldOptions = {},
): Distances {
  const kept = world.cache(createKeptFields);
  const isAlike = (other: KeptField): boolean => other.size === size && other.limit === limit;
  for (let index = kept.length - 1; index >= 0; index--) {
    const found = kept[index];
    if (found.x !== x || found.y !== y || !isAlike(found)) continue;
    // Every follower comes here in every tick, and `splice` would allocate.
    for (let later = index + 1; later < kept.length; later++) kept[later - 1] = kept[later];
    kept[kept.length - 1] = found;
    return found.field;
  }
  const oldest = kept.length === KEPT_FIELDS ? kept.shift() : undefined;
  const field =
    oldest && isAlike(oldest)
      ? oldest.field
      : (kept.find((other) => other.size === size)?.field.sibling({ limit }) ??
        new DistanceField(world.map, { size, limit }));
  kept.push({ x, y, size, limit, field });
  return field.aim([{ x, y }]);
}
