import type { Entity } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import type { Frame, Layer } from '../layer.ts';
import { type MotionOptions, trackMotion } from '../motion/motion.ts';
import { marksLayer } from './marks-layer.ts';
import type { Pen } from './pen.ts';

/** Which entities are marked, and where. Give it the `glide` of their sprites. */
export interface AttachOptions extends MotionOptions {
  /** Tiles from an entity's position to its mark. Default none. */
  readonly offset?: Point;
}

/** Which entities are marked, and with what. */
export interface EntityMarksLayerOptions extends AttachOptions {
  /** Draws an entity's marks around the place where it is drawn, in every frame. */
  readonly draw: (pen: Pen, at: Point, entity: Entity, frame: Frame) => void;
}

/** Draws shapes and text that move with the entities of a query. */
export function entityMarksLayer({ draw, offset = { x: 0, y: 0 }, ...options }: EntityMarksLayerOptions): Layer {
  const motion = trackMotion(options);
  const at = { x: 0, y: 0 };
  const marks = marksLayer((pen, frame) => {
    for (const entity of motion.entities(frame.world)) {
      const { x, y } = motion.place(entity, frame);
      at.x = x + offset.x;
      at.y = y + offset.y;
      draw(pen, at, entity, frame);
    }
  });
  return { ...marks, tick: motion.tick, reset: motion.reset };
}
