import { Container, Sprite, type Texture } from 'pixi.js';
import type { Colour } from './colour.ts';

/** Lends out sprites for one frame at a time, so that a layer can redraw from scratch without allocating. */
export class SpritePool {
  /** A group of its own, so that Pixi rebatches only this pool when sprites come and go. */
  readonly container: Container = new Container({ isRenderGroup: true });
  readonly #sprites: Sprite[] = [];
  /** Pixi parses a colour each time it is set, changed or not. */
  readonly #tints: Colour[] = [];
  #taken = 0;
  #shown = 0;

  /** A sprite anchored at its centre. The caller sets its position, scale and rotation. */
  take(texture: Texture, tint: Colour, alpha: number): Sprite {
    const index = this.#taken++;
    this.#sprites[index] ??= this.container.addChild(new Sprite({ texture, anchor: 0.5 }));
    const sprite = this.#sprites[index];
    if (this.#tints[index] !== tint) {
      this.#tints[index] = tint;
      sprite.tint = tint;
    }
    sprite.texture = texture;
    sprite.alpha = alpha;
    sprite.visible = true;
    return sprite;
  }

  /** Ends a frame: hides the sprites that were not taken in it. */
  finish(): void {
    for (let index = this.#taken; index < this.#shown; index++) this.#sprites[index].visible = false;
    this.#shown = this.#taken;
    this.#taken = 0;
  }
}
