import type { Point } from '@tickloom/grid';

/** In heights of a capital: about how wide a letter is, and how far apart lines are. */
const LETTER_WIDTH = 0.85;
const LINE_HEIGHT = 1.5;

/** Keeps the tags of one frame apart, by lifting each above those that it would overlap. */
export class TagStack {
  #placed: (Point & { readonly width: number })[] = [];

  clear(): void {
    this.#placed = [];
  }

  /** Where to write a tag of so many letters, whose capitals are `size` high. */
  place({ x, y: wanted }: Point, letters: number, size: number): Point {
    const width = letters * size * LETTER_WIDTH;
    const line = size * LINE_HEIGHT;
    const neighbours = this.#placed.filter((other) => Math.abs(other.x - x) < (other.width + width) / 2);
    let y = wanted;
    for (const other of neighbours.sort((a, b) => b.y - a.y)) if (Math.abs(other.y - y) < line) y = other.y - line;
    this.#placed.push({ x, y, width });
    return { x, y };
  }
}
