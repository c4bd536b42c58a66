import type { Declaration, Entity, World } from '../../kernel.ts';
import type { Distances } from './distances.ts';

/** One way of going down a distance field. */
export interface Gait {
  readonly uses?: readonly Declaration[];
  /** Writes this tick's `Intent`. */
  follow(world: World, entity: Entity, distances: Distances): void;
}
