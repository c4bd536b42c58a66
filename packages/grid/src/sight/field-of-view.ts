import type { Grid } from '../grid.ts';
import type { Point } from '../point.ts';
import { TileSet } from './tile-set.ts';

/** What stops sight. */
export interface FieldOfViewOptions {
  /** Whether a kind of tile can't be seen through. By default, the kinds that block. */
  readonly opaque?: (tile: number) => boolean;
}

/** The tiles that were in view when it was worked out. */
export interface FieldOfView {
  /** Whether the tile at whole coordinates is in view. */
  has(x: number, y: number): boolean;
  /** Visits each tile in view once, in reading order. */
  forEach(visit: (x: number, y: number) => void): void;
}

/**
 * The tiles in view from the tile at `origin`, as far as a straight-line `radius`, walls included.
 * It is symmetric: of two clear tiles, each sees the other or neither does. Sight never wraps.
 */
export function fieldOfView(
  grid: Grid,
  origin: Point,
  radius: number,
  { opaque }: FieldOfViewOptions = {},
): FieldOfView {
  if (!(radius >= 0)) throw new RangeError(`A radius is a distance from 0, not ${radius}.`);
  const x = Math.round(origin.x);
  const y = Math.round(origin.y);
  if (!grid.contains(x, y)) return new TileSet({ x: 0, y: 0, width: 0, height: 0 });
  return new Shadowcaster(grid, { x, y }, radius, opaque).cast();
}

/**
 * Symmetric shadowcasting. Each quarter of the view is scanned in rows of growing depth, between two slopes that
 * walls narrow. A clear tile is seen if its centre lies between the slopes, and a wall if any of its width does.
 * Slopes are fractions of whole numbers, so ties are exact.
 */
class Shadowcaster {
  readonly #grid: Grid;
  readonly #origin: Point;
  readonly #radiusSquared: number;
  readonly #opaque: FieldOfViewOptions['opaque'];
  /** How many tiles the view may stretch each way. */
  readonly #left: number;
  readonly #right: number;
  readonly #up: number;
  readonly #down: number;
  readonly #seen: TileSet;
  // The quarter being scanned: its extent, and the steps that one row or column takes in the grid and in `#seen`.
  #lastDepth = 0;
  #firstColumn = 0;
  #lastColumn = 0;
  #tileRowStep = 0;
  #tileColumnStep = 0;
  #seenRowStep = 0;
  #seenColumnStep = 0;

  constructor(grid: Grid, origin: Point, radius: number, opaque: FieldOfViewOptions['opaque']) {
    const reach = Math.floor(radius);
    this.#grid = grid;
    this.#origin = origin;
    this.#radiusSquared = radius * radius;
    this.#opaque = opaque;
    this.#left = Math.min(reach, origin.x);
    this.#right = Math.min(reach, grid.width - 1 - origin.x);
    this.#up = Math.min(reach, origin.y);
    this.#down = Math.min(reach, grid.height - 1 - origin.y);
    this.#seen = new TileSet({
      x: origin.x - this.#left,
      y: origin.y - this.#up,
      width: this.#left + 1 + this.#right,
      height: this.#up + 1 + this.#down,
    });
  }

  cast(): TileSet {
    this.#seen.add(this.#seen.indexOf(this.#origin.x, this.#origin.y));
    this.#scanQuarter(0, -1, this.#up);
    this.#scanQuarter(0, 1, this.#down);
    this.#scanQuarter(-1, 0, this.#left);
    this.#scanQuarter(1, 0, this.#right);
    return this.#seen;
  }

  #scanQuarter(dx: number, dy: number, lastDepth: number): void {
    const upright = dx === 0;
    this.#lastDepth = lastDepth;
    this.#firstColumn = 0 - (upright ? this.#left : this.#up);
    this.#lastColumn = upright ? this.#right : this.#down;
    this.#tileRowStep = dy * this.#grid.width + dx;
    this.#tileColumnStep = upright ? 1 : this.#grid.width;
    this.#seenRowStep = dy * this.#seen.width + dx;
    this.#seenColumnStep = upright ? 1 : this.#seen.width;
    this.#scan(1, -1, 1, 1, 1);
  }

  /** Scans from a row outward, between the slopes `lowRise / lowRun` and `highRise / highRun` in columns a row. */
  #scan(firstDepth: number, lowRise: number, lowRun: number, highRise: number, highRun: number): void {
    const grid = this.#grid;
    const tiles = grid.tiles;
    const opaque = this.#opaque;
    const seen = this.#seen;
    const originTile = this.#origin.y * grid.width + this.#origin.x;
    const originSeen = seen.indexOf(this.#origin.x, this.#origin.y);
    for (let depth = firstDepth; depth <= this.#lastDepth; depth++) {
      const halfChord = Math.floor(Math.sqrt(this.#radiusSquared - depth * depth));
      // The columns that the slopes cut, leaving out one that they only graze.
      const low = Math.floor((2 * depth * lowRise + lowRun) / (2 * lowRun));
      const high = Math.ceil((2 * depth * highRise - highRun) / (2 * highRun));
      const first = Math.max(low, -halfChord, this.#firstColumn) | 0;
      const last = Math.min(high, halfChord, this.#lastColumn) | 0;
      let clear = false;
      for (let column = first; column <= last; column++) {
        const tile = tiles[originTile + depth * this.#tileRowStep + column * this.#tileColumnStep];
        const wall = opaque ? opaque(tile) : grid.blocks(tile);
        if (wall) {
          if (clear) this.#scan(depth + 1, lowRise, lowRun, 2 * column - 1, 2 * depth);
        } else if (!clear && column > first) {
          lowRise = 2 * column - 1;
          lowRun = 2 * depth;
        }
        clear = !wall;
        if (wall || (column * lowRun >= depth * lowRise && column * highRun <= depth * highRise)) {
          seen.add(originSeen + depth * this.#seenRowStep + column * this.#seenColumnStep);
        }
      }
      if (!clear) return;
    }
  }
}
