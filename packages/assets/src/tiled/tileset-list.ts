import type { Tileset } from '../data/level.ts';
import type { Source } from '../files/files.ts';
import { check } from '../files/schema.ts';
import type { MapContext } from './context.ts';
import { parseDocument } from './document.ts';
import { type TiledTileset, tilesetSchema } from './schemas.ts';
import { type Flips, type OpenTileset, openTileset, placeInCell, type TileDefinition } from './tileset.ts';

const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const FLIP_DIAGONAL = 1 << 29;
/** Leaves out a fourth flag too, which only hexagonal maps use. */
const ID_BITS = (1 << 28) - 1;

/** The tilesets that a map or a template names, each with the first global id that it has in that file. */
export type GidRanges = readonly { readonly firstgid: number; readonly tileset: OpenTileset }[];

/** What a global id stands for. */
export interface TileUse {
  readonly tileset: OpenTileset;
  readonly definition: TileDefinition;
  readonly flips: Flips;
  /** In the level's palette. */
  readonly number: number;
}

/** The tilesets of one map, and those that only its templates name. */
export class TilesetList {
  readonly summaries: Tileset[] = [];
  readonly #context: MapContext;
  readonly #external = new Map<string, OpenTileset>();

  constructor(context: MapContext) {
    this.#context = context;
  }

  async embed(fields: TiledTileset, holder: string): Promise<OpenTileset> {
    const tileset = await openTileset(this.#context, fields, holder, this.summaries.length);
    this.summaries.push(tileset.summary);
    return tileset;
  }

  async load(source: Source): Promise<OpenTileset> {
    const tileset =
      this.#external.get(source.file) ??
      (await this.#context.files.read(source, async (bytes) =>
        this.embed(check(tilesetSchema, await parseDocument(bytes, 'tileset')), source.file),
      ));
    this.#external.set(source.file, tileset);
    return tileset;
  }

  /** Finds the tile of a global id and puts it in the palette. Undefined if no tileset has it. */
  use(gid: number, ranges: GidRanges): TileUse | undefined {
    const id = idOf(gid);
    const range = ranges.findLast(({ firstgid }) => firstgid <= id);
    const definition = range?.tileset.definitionOf(id - range.firstgid);
    if (!range || !definition) return undefined;
    const { tileset } = range;
    const flips = {
      flipX: (gid & FLIP_X) !== 0,
      flipY: (gid & FLIP_Y) !== 0,
      flipDiagonal: (gid & FLIP_DIAGONAL) !== 0,
    };
    const number = this.#context.palette.numberOf(`${tileset.index} ${definition.id} ${gid >>> 29}`, () =>
      placeInCell(this.#context, tileset, definition, flips),
    );
    return { tileset, definition, flips, number };
  }
}

/** A global id without its flags. 0 is no tile. */
export function idOf(gid: number): number {
  return gid & ID_BITS;
}
