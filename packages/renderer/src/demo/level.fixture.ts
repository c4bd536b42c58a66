import type { LayerBase, Level, LevelLayer, Sprite, SpriteTag, Stamp, Tile } from '@tickloom/assets';

/** One picture, or the frames of an animation at four a second. It stands on the lower edge of its cell. */
interface TileSketch extends Partial<Tile> {
  readonly urls: readonly string[];
}

/** A layer of tiles has `rows`, and one of objects has `stamps`. */
interface LayerSketch extends Partial<LayerBase> {
  readonly rows?: readonly string[];
  readonly stamps?: readonly Stamp[];
}

interface LevelSketch extends Partial<Omit<Level, 'tiles' | 'layers'>> {
  readonly tileSize: number;
  /** By the character that stands for it in a layer's rows. */
  readonly tiles: Readonly<Record<string, TileSketch>>;
  readonly layers: readonly LayerSketch[];
}

const PLAIN = { name: '', class: '', properties: {} };
const LAYER = { ...PLAIN, groups: [], visible: true, opacity: 1, tint: 0xffffff, blend: 'normal' } as const;
const IN_PLACE = { offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
const FRAME_SECONDS = 0.25;

/** What reading an editor's file would give, from rows of characters. */
export function sketchLevel({ tileSize, tiles, layers, ...level }: LevelSketch): Level {
  const urls = Object.values(tiles).flatMap((tile) => tile.urls);
  const rows = layers.find((layer) => layer.rows)?.rows ?? [''];
  const characters = Object.keys(tiles);
  return {
    ...PLAIN,
    ...{ width: rows[0].length, height: rows.length, tileWidth: tileSize, tileHeight: tileSize },
    ...{ world: '', worldX: 0, worldY: 0, worldDepth: 0, neighbours: [], grids: [], objects: [], tilesets: [] },
    ...{ parallaxOriginX: 0, parallaxOriginY: 0, renderOrder: 'right-down' },
    pictures: urls.map((url, index) => ({ url, path: `tile-${index}.png` })),
    tiles: Object.values(tiles).map(({ urls: own, width = tileSize, height = tileSize, ...tile }, id) => ({
      ...PLAIN,
      ...{ tileset: 0, id, width, height, offsetX: 0, offsetY: tileSize - height },
      ...{ flipX: false, flipY: false, flipDiagonal: false },
      frames: own.map((url) => ({
        ...{ picture: urls.indexOf(url), x: 0, y: 0, width, height },
        seconds: own.length > 1 ? FRAME_SECONDS : 0,
      })),
      ...tile,
    })),
    layers: layers.map(({ rows, stamps = [], ...layer }): LevelLayer => {
      const base = { ...LAYER, ...IN_PLACE, ...layer };
      if (!rows) return { ...base, type: 'objects', stamps };
      return { ...base, type: 'tiles', cells: [...rows.join('')].map((cell) => characters.indexOf(cell) + 1) };
    }),
    ...level,
  };
}

/** What reading an Aseprite file would give, from a picture for each frame, at four a second. */
export function sketchSprite(side: number, urls: readonly string[], tags: readonly Partial<SpriteTag>[]): Sprite {
  return {
    width: side,
    height: side,
    slices: [],
    pictures: urls.map((url, index) => ({ url, path: `frame-${index}.png` })),
    tags: tags.map((tag) => ({ name: '', from: 0, to: 0, direction: 'forward', repeat: 0, data: '', ...tag })),
    frames: urls.map((_, picture) => ({
      ...{ picture, name: String(picture), seconds: FRAME_SECONDS, x: 0, y: 0, width: side, height: side },
      ...{ offsetX: 0, offsetY: 0, sourceWidth: side, sourceHeight: side, rotated: false },
    })),
  };
}
