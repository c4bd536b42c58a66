import type { Frame, Layer } from '../layer.ts';
import type { Pen } from './pen.ts';
import { QuadPen } from './quad-pen.ts';

/** Draws shapes and text afresh in every frame: danger zones, hints, labels on tiles, debugging overlays. */
export function marksLayer(draw: (pen: Pen, frame: Frame) => void): Layer {
  const pen = new QuadPen();
  return {
    container: pen.container,
    destroy: () => pen.destroy(),
    draw(frame): void {
      pen.begin(frame);
      draw(pen, frame);
      pen.finish();
    },
  };
}
