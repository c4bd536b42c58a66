import type { Declaration } from '../../state/declarations.ts';
import type { Entity } from '../../state/entities.ts';
import type { World } from '../../world/world.ts';
import type { Distances } from './distances.ts';

/** One way of going down a distance field. */
export interface Gait {
  readonly uses?: readonly Declaration[];
  /** Writes this tick's `Intent`. */
  follow(world: World, entity: Entity, distances: Distances): void;
}
