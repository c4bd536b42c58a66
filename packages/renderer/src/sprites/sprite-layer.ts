import type { Entity } from '@tickloom/core';
import type { Texture } from 'pixi.js';
import type { Colour } from '../drawing/colour.ts';
import { QuadBatch } from '../drawing/quad-batch.ts';
import type { Frame, Layer } from '../layer.ts';
import { type MotionOptions, type Place, trackMotion } from '../motion/motion.ts';
import { isInView } from '../stage/viewport.ts';

/** How one entity looks in one frame. It arrives with the defaults and the entity's place, and is then reused. */
export interface Look extends Place {
  /** Without one, nothing is drawn. */
  texture: Texture | undefined;
  /** Default true. */
  visible: boolean;
  /** Default false. */
  flipX: boolean;
  /** Default false. */
  flipY: boolean;
  /** Radians, clockwise. Default 0. */
  rotation: number;
  /** Multiplies the texture's colours. Default white. */
  tint: Colour;
  /** Default 1. */
  alpha: number;
  /** Default 1. */
  scale: number;
  /** Tiles from the entity's position to the sprite's centre. Default 0. */
  offsetX: number;
  /** Tiles from the entity's position to the sprite's centre. Default 0. */
  offsetY: number;
}

/** Which entities get a sprite, and how they look. */
export interface SpriteLayerOptions extends MotionOptions {
  /** Fills in an entity's look, in every frame. */
  readonly look: (look: Look, entity: Entity, frame: Frame) => void;
  /** Whether entities lower on the screen are drawn in front. Default false: those with higher ids are. */
  readonly sortByY?: boolean;
  /** How many tiles from its entity a sprite may extend. `look` is not asked about those farther out of view. Default 6. */
  readonly reach?: number;
}

/** Small enough to decide only between entities on one row. */
const TIE_BREAK = 1e-9;

/** Draws a sprite for each entity of a query, moving smoothly between ticks. */
export function spriteLayer({ look: describe, sortByY = false, reach = 6, ...options }: SpriteLayerOptions): Layer {
  const motion = trackMotion(options);
  const batch = new QuadBatch({ sorts: sortByY });
  const look = new ReusableLook();
  const centre = { x: 0, y: 0 };

  return {
    container: batch,
    tick: motion.tick,
    reset: motion.reset,
    draw(frame): void {
      const { tileSize, viewport } = frame;
      const devicePixels = (viewport.zoom * viewport.pixelRatio) / tileSize;
      const artPixels = 1 / devicePixels;
      for (const entity of motion.entities(frame.world)) {
        const place = motion.place(entity, frame);
        if (!isInView(viewport, place, reach)) continue;
        look.start(place);
        describe(look, entity, frame);
        const { texture, scale } = look;
        if (!texture || !look.visible) continue;
        const halfWidth = (texture.width * scale) / 2;
        const halfHeight = (texture.height * scale) / 2;
        centre.x = look.x + look.offsetX;
        centre.y = look.y + look.offsetY;
        if (!isInView(viewport, centre, Math.abs(halfWidth + halfHeight) / tileSize)) continue;

        const quad = batch.take(texture, look.tint, look.alpha);
        if (sortByY) quad.depth = look.y + entity * TIE_BREAK;
        quad.stretch(look.flipX ? -scale : scale, look.flipY ? -scale : scale, look.rotation);
        // With its corner on a device pixel, a sprite's own pixels keep their widths as it moves.
        const left = Math.floor(((centre.x + 0.5) * tileSize - halfWidth) * devicePixels + 0.5);
        const top = Math.floor(((centre.y + 0.5) * tileSize - halfHeight) * devicePixels + 0.5);
        quad.centreOn(left * artPixels + halfWidth, top * artPixels + halfHeight);
      }
      batch.finish();
    },
  };
}

class ReusableLook implements Look {
  x = 0;
  y = 0;
  moving = false;
  texture: Texture | undefined;
  visible = true;
  flipX = false;
  flipY = false;
  rotation = 0;
  tint: Colour = 0xffffff;
  alpha = 1;
  scale = 1;
  offsetX = 0;
  offsetY = 0;

  start({ x, y, moving }: Place): void {
    this.x = x;
    this.y = y;
    this.moving = moving;
    this.texture = undefined;
    this.visible = true;
    this.flipX = this.flipY = false;
    this.tint = 0xffffff;
    this.alpha = this.scale = 1;
    this.rotation = this.offsetX = this.offsetY = 0;
  }
}
