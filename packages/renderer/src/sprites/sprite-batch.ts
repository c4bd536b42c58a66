import {
  BatchableSprite,
  type BLEND_MODES,
  Color,
  Container,
  type InstructionSet,
  Matrix,
  ObservablePoint,
  type Renderer,
  type Texture,
  updateQuadBounds,
} from 'pixi.js';
import type { Colour } from '../drawing/colour.ts';

/** A picture of a texture, centred on the origin of its `transform`. */
export class Quad extends BatchableSprite {
  override transform: Matrix = new Matrix();
  override bounds = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  /** In a batch that sorts, deeper ones are drawn later. */
  depth = 0;
  #tint: Colour = 0xffffff;
  #bgr = 0xffffff;
  #alpha = 255;

  override get blendMode(): BLEND_MODES {
    return 'normal';
  }

  override get color(): number {
    return this.#bgr + (this.#alpha << 24);
  }

  paint(tint: Colour, alpha: number): void {
    this.#alpha = (Math.min(Math.max(alpha, 0), 1) * 255) | 0;
    if (tint === this.#tint) return;
    this.#tint = tint;
    this.#bgr = Color.shared.setValue(tint).toBgrNumber();
  }
}

/**
 * Lends out quads for one frame at a time, and hands them straight to Pixi's batcher on either backend. A `Sprite` is
 * also a node of the scene graph, whose upkeep costs more than its drawing when thousands move in every frame.
 */
export class SpriteBatch extends Container {
  readonly #sorts: boolean;
  readonly #centre = new ObservablePoint({ _onUpdate(): void {} }, 0.5, 0.5);
  readonly #quads: Quad[] = [];
  /** Those that the batcher holds, from the back to the front. */
  #shown: Quad[] = [];
  #taken = 0;
  #hasNewSource = false;

  /** Unless it `sorts`, quads are drawn in the order of their taking. */
  constructor({ sorts }: { readonly sorts: boolean }) {
    // A group of its own, so that Pixi rebatches only these quads when they come and go.
    super({ isRenderGroup: true });
    this.#sorts = sorts;
  }

  /** The caller paints the quad and sets its transform. */
  take(texture: Texture): Quad {
    const index = this.#taken++;
    this.#quads[index] ??= new Quad();
    const quad = this.#quads[index];
    if (quad.texture !== texture || texture.dynamic) {
      this.#hasNewSource ||= texture.dynamic || quad.texture?.source !== texture.source;
      quad.texture = texture;
      updateQuadBounds(quad.bounds, this.#centre, texture);
    }
    return quad;
  }

  /** Ends a frame. While the same quads are shown in the same order, only their corners and colours are sent again. */
  finish(): void {
    const group = this.renderGroup;
    const isAsBatched = !this.#hasNewSource && this.#taken === this.#shown.length && this.#isInOrder();
    if (isAsBatched && !group.structureDidChange) {
      for (const quad of this.#shown) quad._batcher.updateElement(quad);
    } else {
      this.#shown = this.#quads.slice(0, this.#taken);
      if (this.#sorts) this.#shown.sort((a, b) => a.depth - b.depth);
      group.structureDidChange = true;
    }
    this.#taken = 0;
    this.#hasNewSource = false;
  }

  override collectRenderablesSimple(instructions: InstructionSet, { renderPipes }: Renderer): void {
    for (const quad of this.#shown) renderPipes.batch.addToBatch(quad, instructions);
  }

  #isInOrder(): boolean {
    return !this.#sorts || this.#shown.every((quad, at, all) => at === 0 || all[at - 1].depth <= quad.depth);
  }
}
