import { BatchableSprite, Color, type Container, Matrix, multiplyColors } from 'pixi.js';
import type { Colour } from './colour.ts';

const WHITE = 0xffffff;
/** Parsing a colour costs more than drawing a quad. A layer that makes colours up as it goes must not fill the memory. */
const KEPT_COLOURS = 256;

/** Gives colours in the order of bytes that Pixi's batcher takes. */
export class Tints {
  readonly #known = new Map<Colour, number>();

  bgrOf(colour: Colour): number {
    let bgr = this.#known.get(colour);
    if (bgr === undefined) {
      if (this.#known.size === KEPT_COLOURS) this.#known.clear();
      bgr = Color.shared.setValue(colour).toBgrNumber();
      this.#known.set(colour, bgr);
    }
    return bgr;
  }
}

/** One picture of a texture, as Pixi's batcher takes it. */
export class Quad extends BatchableSprite {
  override transform: Matrix = new Matrix();
  override bounds = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  /** In a batch that sorts, higher ones are drawn later. */
  zIndex = 0;
  /** Decides between quads of one `zIndex`: deeper ones are drawn later. */
  depth = 0;
  /** Within its batch. `transform` is this very matrix, unless the batch has been moved. */
  readonly place: Matrix = this.transform;
  readonly #tints: Tints;
  #tint: Colour = WHITE;
  #bgr = WHITE;
  #alpha = 255;

  constructor(batch: Container, tints: Tints) {
    super();
    this.renderable = batch;
    this.#tints = tints;
  }

  override get color(): number {
    const { groupColor, groupAlpha } = this.renderable;
    return multiplyColors(this.#bgr, groupColor) + ((this.#alpha * groupAlpha) << 24);
  }

  paint(tint: Colour, alpha: number): void {
    this.#alpha = (Math.min(Math.max(alpha, 0), 1) * 255) | 0;
    if (tint === this.#tint) return;
    this.#tint = tint;
    this.#bgr = this.#tints.bgrOf(tint);
  }

  /** Scales the texture, and then turns it clockwise by so many radians. */
  stretch(scaleX: number, scaleY: number, rotation = 0): this {
    const { place } = this;
    const cos = rotation === 0 ? 1 : Math.cos(rotation);
    const sin = rotation === 0 ? 0 : Math.sin(rotation);
    place.a = cos * scaleX;
    place.b = sin * scaleX;
    place.c = -sin * scaleY;
    place.d = cos * scaleY;
    return this;
  }

  /** Swaps the texture's x and y, ahead of its stretch. */
  transpose(): this {
    const { a, b, c, d, tx, ty } = this.place;
    this.place.set(c, d, a, b, tx, ty);
    return this;
  }

  centreOn(x: number, y: number): this {
    this.place.tx = x;
    this.place.ty = y;
    return this;
  }

  /** Takes on its batch's transform, or none. */
  follow(outer: Matrix | undefined): void {
    const { place } = this;
    if (outer) this.transform = (this.transform === place ? new Matrix() : this.transform).appendFrom(place, outer);
    else this.transform = place;
  }
}
