import type { LevelObject, LevelPlan } from '@tickloom/assets';
import type { Point } from '@tickloom/grid';
import { hashJson, InputError, unknownName } from '../../kernel.ts';
import { costsOf, type TileTable, tilesOf } from './level-tiles.ts';
import { type ObjectTable, refuseObject } from './placed-object.ts';

/** How levels become rooms. */
export interface LevelTables {
  /** The kind that the map gets for each class of tile. */
  readonly tiles: TileTable;
  /** The components that each class of object gets. */
  readonly objects: ObjectTable;
  /** Whether objects, points and arrivals go to the nearest centre of a tile, for bodies on cells. Default false. */
  readonly snap?: boolean;
}

/** What a room is built from. */
interface Layout {
  readonly tiles: Uint8Array;
  /** Those that become entities. */
  readonly objects: readonly LevelObject[];
  /** Changes with the tiles and objects, and not with the art. */
  readonly fingerprint: string;
}

/** A game's levels, checked against its tables. It holds no state, so worlds may share one. */
export class LevelSet<Level extends LevelPlan = LevelPlan> {
  readonly all: readonly Level[];
  readonly names: readonly string[];
  readonly tables: LevelTables;
  readonly costs: ReadonlyMap<number, number | undefined>;
  readonly #layouts = new Map<LevelPlan, Layout>();

  constructor(levels: readonly Level[], tables: LevelTables) {
    this.all = levels;
    this.names = levels.map(({ name }) => name);
    this.tables = tables;
    const repeated = this.names.find((name, index) => this.names.indexOf(name) !== index);
    if (repeated !== undefined) throw new InputError(`Two levels are named "${repeated}".`);
    this.costs = costsOf(levels, tables.tiles);
    for (const level of levels) checkClasses(level, tables.objects);
  }

  get(name: string): Level {
    const level: Level | undefined = this.all[this.names.indexOf(name)];
    if (!level) throw unknownName('level', name, this.names);
    return level;
  }

  layoutOf(level: LevelPlan): Layout {
    const known = this.#layouts.get(level);
    if (known) return known;
    const tiles = tilesOf(level, this.tables.tiles);
    const objects = level.objects.filter((object) => this.tables.objects[object.class]);
    const layout = { tiles, objects, fingerprint: fingerprintOf(level.width, tiles, objects) };
    this.#layouts.set(level, layout);
    return layout;
  }

  /** The `Position` of a place in tiles. */
  positionOf({ x, y }: Point, unitsPerTile: number): Point {
    const [column, row] = this.tables.snap ? [Math.round(x), Math.round(y)] : [x, y];
    return { x: column * unitsPerTile, y: row * unitsPerTile };
  }
}

export type Tiles = ArrayLike<number> & Iterable<number>;

export function fingerprintOf(width: number, tiles: Tiles, objects: readonly LevelObject[]): string {
  // The text drops properties that are undefined, as a recording would.
  return hashJson([width, [...tiles], JSON.stringify(objects)]);
}

/** The object with this id, or else this name, or else the first of this class. */
export function findObject({ objects }: LevelPlan, label: string): LevelObject | undefined {
  return (
    objects.find(({ id }) => id === label) ??
    objects.find(({ name }) => name === label) ??
    objects.find((object) => object.class === label)
  );
}

function checkClasses(level: LevelPlan, table: ObjectTable): void {
  const unknown = level.objects.find((object) => object.class !== '' && !Object.hasOwn(table, object.class));
  if (unknown)
    refuseObject(level, unknown, `has a class that "objects" lacks. It has: ${Object.keys(table).join(', ')}`);
}
