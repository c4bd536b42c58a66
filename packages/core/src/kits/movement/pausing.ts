import type { Entity, ReadonlyWorld } from '../../kernel.ts';

/** What the systems that steer can be told. */
export interface PauseOptions {
  /**
   * Whether to leave an entity alone in this tick. It keeps its components, and goes on where it left off once this is
   * false again. Default: none is paused.
   */
  readonly paused?: (world: ReadonlyWorld, entity: Entity) => boolean;
}
