import type { Stamp } from '@tickloom/assets';
import { Container, type Texture } from 'pixi.js';
import type { Quad } from '../drawing/quad.ts';
import { QuadBatch } from '../drawing/quad-batch.ts';
import type { Frame } from '../layer.ts';
import type { Lens } from './lens.ts';
import type { TileArt } from './scenery.ts';

const ORIGIN = { x: 0, y: 0 };

/**
 * Draws a layer that has no sprites in it. Its quads stay on the graphics card, in a render group of their own: a
 * camera that scrolls only moves the group, and an animation only changes the quads of its tile.
 */
export class Plane {
  readonly #batch = new QuadBatch();
  readonly container: Container = new Container({ isRenderGroup: true, children: [this.#batch] });
  readonly #animations = new Map<TileArt, { shown: Texture; readonly quads: Quad[] }>();
  #painted: readonly Stamp[] | undefined;

  /** `stamps` are those of the lens, or some of them. They are painted again only if they are another array. */
  draw(lens: Lens, stamps: readonly Stamp[], frame: Frame): void {
    this.container.position.set(lens.shift.x * frame.tileSize, lens.shift.y * frame.tileSize);
    if (stamps === this.#painted) this.#animate(frame.time);
    else this.#paint(lens, stamps, frame);
  }

  #paint(lens: Lens, stamps: readonly Stamp[], frame: Frame): void {
    const { layer, palette } = lens.scenery;
    this.#painted = stamps;
    this.#batch.blendMode = layer.blend;
    this.#animations.clear();
    for (const stamp of stamps) {
      const quad = lens.put(this.#batch, stamp, ORIGIN, frame);
      const tile = palette[stamp.tile - 1];
      if (tile.frames.seconds === 0) continue;
      const animation = this.#animations.get(tile);
      if (animation) animation.quads.push(quad);
      else this.#animations.set(tile, { shown: quad.texture, quads: [quad] });
    }
    this.#batch.finish();
  }

  #animate(time: number): void {
    for (const [{ frames }, animation] of this.#animations) {
      const texture = frames.at(time);
      if (texture === animation.shown) continue;
      animation.shown = texture;
      for (const quad of animation.quads) this.#batch.swap(quad, texture);
    }
  }
}
