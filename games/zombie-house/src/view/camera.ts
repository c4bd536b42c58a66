import type { Stage } from '@tickloom/renderer';
import { settings } from '../settings.ts';
import { LANTERNS } from './players.ts';

const FEWEST_TILES_SHOWN = 8;

/** Frames each new house so that the lantern's reach just fills the picture. */
export function directCamera({ camera, onReset }: Stage): void {
  onReset((world) => {
    const tiles = Math.max(FEWEST_TILES_SHOWN, 1.8 * world.settings(settings).sight);
    // A camera that stopped at the edge of the house would tell where that is.
    camera.follow({ ...LANTERNS, tiles, margin: Infinity });
  });
}
