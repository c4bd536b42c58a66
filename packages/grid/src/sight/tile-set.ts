import type { Rect } from '../point.ts';

/** Words of 16 bits stay small integers on every engine, and a plain array is far quicker to make than a typed one. */
const WORD_SHIFT = 4;
const BIT_MASK = 15;

/** A set of tiles within a block, one bit each. */
export class TileSet {
  readonly width: number;
  readonly #height: number;
  readonly #left: number;
  readonly #top: number;
  readonly #words: number[];

  constructor({ x, y, width, height }: Rect) {
    this.width = width;
    this.#height = height;
    this.#left = x;
    this.#top = y;
    this.#words = new Array<number>(((width * height) >> WORD_SHIFT) + 1).fill(0);
  }

  /** A tile's place in the block, in reading order. */
  indexOf(x: number, y: number): number {
    return (y - this.#top) * this.width + x - this.#left;
  }

  /** Adds `count` tiles from an index on, `step` apart. Those along a row go in a word at a time. */
  addLine(start: number, count: number, step: number): void {
    const words = this.#words;
    const end = start + count * step;
    if (step > 1) {
      for (let index = start; index < end; index += step) words[index >> WORD_SHIFT] |= 1 << (index & BIT_MASK);
      return;
    }
    for (let index = start; index < end; index = (index | BIT_MASK) + 1) {
      const length = Math.min(end - index, BIT_MASK + 1 - (index & BIT_MASK));
      words[index >> WORD_SHIFT] |= ((1 << length) - 1) << (index & BIT_MASK);
    }
  }

  has(x: number, y: number): boolean {
    const inside = x >= this.#left && y >= this.#top && x < this.#left + this.width && y < this.#top + this.#height;
    if (!inside || !Number.isInteger(x) || !Number.isInteger(y)) return false;
    const index = this.indexOf(x, y);
    return (this.#words[index >> WORD_SHIFT] & (1 << (index & BIT_MASK))) !== 0;
  }

  forEach(visit: (x: number, y: number) => void): void {
    const words = this.#words;
    const width = this.width;
    let y = this.#top;
    let rowStart = 0;
    for (let word = 0; word < words.length; word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const index = (word << WORD_SHIFT) + 31 - Math.clz32(bits & -bits);
        for (; index >= rowStart + width; rowStart += width) y++;
        visit(this.#left + index - rowStart, y);
      }
    }
  }
}
