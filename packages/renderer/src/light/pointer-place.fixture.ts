import type { Point } from '@tickloom/grid';
import type { Stage } from '../index.ts';

/** A place that follows the pointer, in tiles. */
export function pointerPlace(stage: Stage, start: Point): Point {
  const place = { ...start };
  stage.canvas.onpointermove = ({ clientX, clientY }) => Object.assign(place, stage.toTile(clientX, clientY));
  return place;
}
