import type { ReadonlyGrid } from '../grid.ts';
import type { Light } from './light.ts';
import type { LightPatch } from './light-patch.ts';

/** One way in which light spreads over a grid. */
export interface LightCaster {
  readonly grid: ReadonlyGrid;
  /** Overwrites a patch with what one light of strength 1 gives on the grid as it is now. */
  cast(light: Omit<Light, 'strength'>, patch: LightPatch): void;
}
