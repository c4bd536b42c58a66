import * as Phaser from 'phaser';
import { countryside, paintSheet, scrollAt, VIEW, ZOOM } from './countryside.ts';
import { FRAME_MS, type OpenScene } from './scene.ts';
import { startPhaser } from './start-phaser.ts';

export const open: OpenScene = async (parent) => {
  const scene = await startPhaser(parent);
  scene.textures.addCanvas('sheet', paintSheet());
  scene.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data: countryside() });
  const map = scene.make.tilemap({ key: 'map', insertNull: true });
  const tileset = map.addTilesetImage('sheet') ?? 'sheet';
  // Each GPU layer is one quad, whose shader finds and animates the tiles.
  for (const { name } of map.layers) map.createLayer(name, tileset, 0, 0, true);
  const camera = scene.cameras.main.setZoom(ZOOM);

  let frames = 0;
  return {
    frame(): void {
      const { x, y } = scrollAt(++frames);
      camera.centerOn(x + VIEW.width / 2, y + VIEW.height / 2);
      scene.game.step(frames * FRAME_MS, FRAME_MS);
    },
    answers(): number[] {
      const { left, top, right, bottom } = camera.worldView;
      return [left, top, right, bottom].map(Math.round);
    },
  };
};
