import type { Tile } from '../data/level.ts';

/** The tiles that a level uses, numbered from 1 in the order that they are met. */
export class Palette {
  readonly tiles: Tile[] = [];
  readonly #numbers = new Map<string | number, number>();

  /** The number of the tile that `key` stands for. `make` is called the first time only. */
  numberOf(key: string | number, make: () => Tile): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.tiles.push(make());
      this.#numbers.set(key, number);
    }
    return number;
  }
}
