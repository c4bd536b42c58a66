import type { Point } from '@tickloom/grid';
import { createRandom } from '../random.ts';
import { VIEWPORT } from './scene.ts';

/** In tiles. */
export const MAP_SIDE = 512;
export const TILE_SIZE = 16;
/** CSS pixels to a pixel of art. */
export const ZOOM = 2;
/** In pixels of art. */
export const VIEW = { width: VIEWPORT.width / ZOOM, height: VIEWPORT.height / ZOOM };

const SHEET_COLUMNS = 8;
const TILE_COUNT = SHEET_COLUMNS ** 2;
/** The first tiles of the sheet are animated, so one in eight on the map is. */
const ANIMATED_TILES = 8;
/** How full each layer is, from the ground up, in percent. */
const COVER = [100, 50, 20, 10];
/** Pixels of art a frame: a hero who runs at some 13 tiles a second. */
const PACE = { x: 3, y: 2 };

/** The top left corner of the view in a frame, in pixels of art. */
export function scrollAt(frame: number): Point {
  return { x: frame * PACE.x, y: frame * PACE.y };
}

/** A sheet of tiles, each in its own colour. */
export function paintSheet(): HTMLCanvasElement {
  const side = SHEET_COLUMNS * TILE_SIZE;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas.');
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    context.fillStyle = `hsl(${(tile * 360) / TILE_COUNT} 60% 50%)`;
    const [column, row] = [tile % SHEET_COLUMNS, Math.floor(tile / SHEET_COLUMNS)];
    context.fillRect(column * TILE_SIZE, row * TILE_SIZE, TILE_SIZE, TILE_SIZE);
  }
  return canvas;
}

/** A map in Tiled's JSON, which each engine reads for itself. */
export function countryside(): object {
  const random = createRandom(1);
  const size = { width: MAP_SIDE, height: MAP_SIDE };
  const tileSize = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  const layers = COVER.map((percent, index) => ({
    ...size,
    type: 'tilelayer',
    name: `Layer ${index}`,
    x: 0,
    y: 0,
    opacity: 1,
    visible: true,
    data: Array.from({ length: MAP_SIDE ** 2 }, () => (random(100) < percent ? 1 + random(TILE_COUNT) : 0)),
  }));
  const tileset = {
    ...tileSize,
    firstgid: 1,
    name: 'sheet',
    image: 'sheet.png',
    imagewidth: SHEET_COLUMNS * TILE_SIZE,
    imageheight: SHEET_COLUMNS * TILE_SIZE,
    columns: SHEET_COLUMNS,
    tilecount: TILE_COUNT,
    tiles: Array.from({ length: ANIMATED_TILES }, (_, id) => ({
      id,
      animation: [0, 1, 2, 3].map((step) => ({ tileid: id + step * SHEET_COLUMNS, duration: 100 + 25 * id })),
    })),
  };
  return { ...size, ...tileSize, type: 'map', orientation: 'orthogonal', layers, tilesets: [tileset] };
}
