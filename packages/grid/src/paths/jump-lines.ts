/**
 * The walls of a map as bits, along its rows or its columns, so that a scan looks at 32 tiles at once.
 *
 * A scan stops at a wall or at a jump point: a tile beside which a wall has just ended, the only kind of place where a
 * shortest route needs to turn. Everything starts as wall, and the outermost tiles must stay so: they end every scan.
 */
export class JumpLines {
  readonly lines: number;
  readonly length: number;
  readonly #words: number;
  readonly #walls: Int32Array;
  readonly #forwardStops: Int32Array;
  readonly #backwardStops: Int32Array;

  constructor(lines: number, length: number) {
    this.lines = lines;
    this.length = length;
    this.#words = (length + 31) >> 5;
    this.#walls = new Int32Array(lines * this.#words).fill(-1);
    this.#forwardStops = this.#walls.slice();
    this.#backwardStops = this.#walls.slice();
  }

  /** Turns a wall into floor or floor into a wall. Scans see it once its line and the two beside it are refreshed. */
  flip(line: number, at: number): void {
    this.#walls[line * this.#words + (at >> 5)] ^= 1 << at;
  }

  /** Works out where scans stop, on the lines from `first` to `last`. */
  refresh(first: number, last: number): void {
    const walls = this.#walls;
    const words = this.#words;
    const end = Math.min(last + 1, this.lines - 1) * words;
    for (let word = Math.max(first, 1) * words; word < end; word++) {
      let forward = walls[word];
      let backward = walls[word];
      for (let beside = word - words; beside <= word + words; beside += 2 * words) {
        // A bit carried in from another line lands on the border, where scans stop anyway.
        const before = beside > 0 ? walls[beside - 1] : 0;
        const after = beside + 1 < walls.length ? walls[beside + 1] : 0;
        forward |= ~walls[beside] & ((walls[beside] << 1) | (before >>> 31));
        backward |= ~walls[beside] & ((walls[beside] >>> 1) | (after << 31));
      }
      this.#forwardStops[word] = forward;
      this.#backwardStops[word] = backward;
    }
  }

  /** Whether a tile is a wall. */
  isWall(line: number, at: number): boolean {
    return (this.#walls[line * this.#words + (at >> 5)] & (1 << at)) !== 0;
  }

  /** The first wall from `from`, forward if `way` is 1 and backward if it is -1. */
  wallFrom(line: number, from: number, way: number): number {
    const first = line * this.#words;
    let word = from >> 5;
    let walls = this.#walls[first + word] & (way > 0 ? -1 << from : ~(-2 << from));
    while (walls === 0) {
      word += way;
      walls = this.#walls[first + word];
    }
    return (word << 5) + 31 - Math.clz32(way > 0 ? walls & -walls : walls);
  }

  /** The first wall or jump point after `from`. */
  nextStop(line: number, from: number): number {
    const first = line * this.#words;
    let word = from >> 5;
    let stops = this.#forwardStops[first + word] & (-2 << from);
    while (stops === 0) stops = this.#forwardStops[first + ++word];
    return (word << 5) + 31 - Math.clz32(stops & -stops);
  }

  /** The first wall or jump point before `from`. */
  previousStop(line: number, from: number): number {
    const first = line * this.#words;
    let word = from >> 5;
    let stops = this.#backwardStops[first + word] & ~(-1 << from);
    while (stops === 0) stops = this.#backwardStops[first + --word];
    return (word << 5) + 31 - Math.clz32(stops);
  }
}
