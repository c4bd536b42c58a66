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
  const index = kept.findLastIndex((other) => other.x === x && other.y === y && isAlike(other));
  if (index >= 0) {
    if (index < kept.length - 1) kept.push(...kept.splice(index, 1));
    return kept[kept.length - 1].field;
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
