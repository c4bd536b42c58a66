import type { Tile, Tileset } from '../data/level.ts';
import type { CellKind } from '../data/level-plan.ts';
import type { PixelRect } from '../data/picture.ts';
import { Palette } from '../levels/palette.ts';
import { PictureList } from '../pictures/picture-list.ts';
import { definitionOf, type ProjectContext } from './context.ts';
import type { LdtkTileset } from './schemas.ts';

const FLIP_X = 1;
const FLIP_Y = 2;

type Description = Pick<CellKind, 'class' | 'properties'>;

const PLAIN: Description = { class: '', properties: {} };

/** A tileset as one level uses it. */
export interface OpenTileset {
  /** In pixels. */
  readonly tileSize: number;
  /** False for LDtk's built-in icons, which have no file. Their tiles have no frames. */
  readonly drawable: boolean;
  /** The palette's number for a rectangle of the picture, with LDtk's flip bits. */
  use(rect: PixelRect, flips: number): number;
}

/** The tilesets, tiles and pictures that one level uses, gathered as its layers are read. */
export class LevelArt {
  readonly tilesets: Tileset[] = [];
  readonly palette = new Palette();
  readonly pictures = new PictureList();
  readonly #context: ProjectContext;
  readonly #open = new Map<number, OpenTileset>();

  constructor(context: ProjectContext) {
    this.#context = context;
  }

  /** The index of the picture at a path from the project, if the path is not empty. */
  picture(relPath: string): number | undefined {
    const picture = this.#context.pictures.get(relPath);
    return picture && this.pictures.add(picture);
  }

  /** `user` names the layer or entity that asks, for errors. */
  tileset(uid: number, user: string): OpenTileset {
    const tileset = this.#open.get(uid) ?? this.#add(definitionOf(this.#context.defs.tilesets, uid, user));
    this.#open.set(uid, tileset);
    return tileset;
  }

  #add(fields: LdtkTileset): OpenTileset {
    const { tileGridSize: size, spacing, padding, __cWid: columns } = fields;
    const index = this.tilesets.length;
    const picture = this.picture(fields.relPath);
    const descriptions = describeTiles(fields);
    const step = size + spacing;
    const tileAt = (rect: PixelRect, flips: number): Tile => {
      const id = Math.floor((rect.x - padding) / step) + Math.floor((rect.y - padding) / step) * columns;
      return {
        tileset: index,
        id,
        ...(descriptions.get(id) ?? PLAIN),
        frames: picture === undefined ? [] : [{ picture, ...rect, seconds: 0 }],
        width: rect.width,
        height: rect.height,
        offsetX: 0,
        offsetY: 0,
        flipX: (flips & FLIP_X) !== 0,
        flipY: (flips & FLIP_Y) !== 0,
        flipDiagonal: false,
      };
    };
    const rectOf = (id: number): PixelRect => ({
      x: padding + (id % columns) * step,
      y: padding + Math.floor(id / columns) * step,
      width: size,
      height: size,
    });
    this.tilesets.push({
      name: fields.identifier,
      ...PLAIN,
      ...(picture !== undefined && { picture }),
      tileWidth: size,
      tileHeight: size,
      columns,
      margin: padding,
      spacing,
      tiles: columns === 0 ? [] : [...descriptions.keys()].map((id) => tileAt(rectOf(id), 0)),
    });
    const use = (rect: PixelRect, flips: number): number =>
      this.palette.numberOf([index, rect.x, rect.y, rect.width, rect.height, flips].join(), () => tileAt(rect, flips));
    return { tileSize: size, drawable: picture !== undefined, use };
  }
}

/** The enum tags and custom data of the tiles that have any, by id. */
function describeTiles({ enumTags, customData }: LdtkTileset): Map<number, Description> {
  const tagsById = new Map<number, string[]>();
  for (const { enumValueId, tileIds } of enumTags) {
    for (const id of tileIds) tagsById.set(id, [...(tagsById.get(id) ?? []), enumValueId]);
  }
  const dataById = new Map(customData.map(({ tileId, data }) => [tileId, data]));
  const ids = [...new Set([...tagsById.keys(), ...dataById.keys()])].sort((a, b) => a - b);
  return new Map(
    ids.map((id) => {
      const [tags, data] = [tagsById.get(id), dataById.get(id)];
      return [
        id,
        { class: tags?.[0] ?? '', properties: { ...(tags && { tags }), ...(data !== undefined && { data }) } },
      ];
    }),
  );
}
