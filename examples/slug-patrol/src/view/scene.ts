import type { Rect } from '@tickloom/grid';
import { loadAtlas, type Stage, tileLayer, variation } from '@tickloom/renderer';
import { TILES } from '../levels.ts';
import { shakerLayers } from './shaker-layers.ts';
import sheet from './sheet.png';
import { slugLayers } from './slug-layers.ts';

const cells = (...columns: number[]): Rect[] => columns.map((at) => ({ x: at * 12, y: 0, width: 12, height: 12 }));

const frames = {
  grass: cells(0, 1, 2),
  hedge: cells(3, 4),
  hole: cells(5),
  cabbage: cells(6),
  slug: cells(7, 8),
  shaker: cells(9),
};

export async function scene(stage: Stage): Promise<void> {
  const atlas = stage.own(await loadAtlas(sheet, { frames }));
  const ground = tileLayer({
    texture: (tile, x, y, { map }) => [
      atlas.texture('grass', variation(x, y) * 3),
      tile === TILES.hedge ? atlas.texture('hedge', map.get(x, y + 1) === TILES.hedge ? 0 : 1) : undefined,
      tile === TILES.hole ? atlas.texture('hole') : undefined,
      tile === TILES.cabbage ? atlas.texture('cabbage') : undefined,
    ],
  });
  stage.add(ground, ...slugLayers(stage, atlas), ...shakerLayers(stage, atlas));
}
