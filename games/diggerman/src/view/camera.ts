import type { Stage } from '@tickloom/renderer';
import { FIELD_SIZE } from '../settings.ts';

/** Rows of sky above the field, for the signs and words over those who walk on the surface. */
const HEADROOM = 4;
/** On a wide stage lower than this, in CSS pixels, the whole field would be too small to read. */
const LOW_STAGE = 400;
const CLOSE_UP_ROWS = 38;

/** Shows the whole field, or follows the diggers where the stage is too low for that, as on a phone held sideways. */
export function aimCamera({ camera, canvas, onResize }: Stage): void {
  function aim(): void {
    const { clientWidth, clientHeight } = canvas;
    if (clientHeight < Math.min(LOW_STAGE, clientWidth)) {
      camera.follow({ tiles: CLOSE_UP_ROWS, margin: HEADROOM });
    } else camera.fit({ area: { x: 0, y: -HEADROOM, width: FIELD_SIZE, height: FIELD_SIZE + HEADROOM } });
  }
  aim();
  onResize(aim);
}
