import type { Grid } from '@tickloom/grid';
import type * as Phaser from 'phaser';
import { FRAME_MS } from './scene.ts';
import { whiteSquare } from './square.ts';
import { startPhaser } from './start-phaser.ts';

interface Arcade {
  readonly scene: Phaser.Scene;
  readonly walls: Phaser.Tilemaps.TilemapLayer | Phaser.Tilemaps.TilemapGPULayer;
  step(): void;
}

/** A Phaser scene with Arcade physics and a grid's walls, whose frames are stepped by hand. */
export async function openArcade(
  parent: HTMLElement,
  { width, height, tiles }: Grid,
  tileSize: number,
  physics: Phaser.Types.Physics.Arcade.ArcadeWorldConfig = {},
): Promise<Arcade> {
  const scene = await startPhaser(parent, { physics: { default: 'arcade', arcade: { fixedStep: false, ...physics } } });
  scene.textures.addCanvas('wall', whiteSquare(tileSize));

  // Tile 0 is the wall and -1 is nothing. The GPU layer draws the whole map as one quad.
  const data = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tiles[y * width + x] - 1),
  );
  const map = scene.make.tilemap({ data, tileWidth: tileSize, tileHeight: tileSize });
  const walls = map.createLayer(0, map.addTilesetImage('wall') ?? 'wall', 0, 0, true);
  walls.setCollision(0);

  let frames = 0;
  return { scene, walls, step: () => scene.game.step(++frames * FRAME_MS, FRAME_MS) };
}
