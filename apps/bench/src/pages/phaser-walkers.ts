import * as Phaser from 'phaser';
import { createArena, inspectWalkers, RADIUS, SPEED, TILE_SIZE } from '../walkers/arena.ts';
import { FRAME_MS, type OpenScene, VIEWPORT } from './scene.ts';
import { whiteSquare } from './square.ts';

export const open: OpenScene = async (parent) => {
  const arena = createArena();
  const { width, height, tiles } = arena.grid;
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      ...VIEWPORT,
      parent,
      type: Phaser.WEBGL,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fixedStep: false } },
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  scene.textures.addCanvas('wall', whiteSquare(TILE_SIZE));
  scene.textures.addCanvas('walker', whiteSquare(2 * RADIUS * TILE_SIZE));

  // Tile 0 is the wall and -1 is nothing. The GPU layer draws the whole map as one quad.
  const data = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tiles[y * width + x] - 1),
  );
  const map = scene.make.tilemap({ data, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE });
  const walls = map.createLayer(0, map.addTilesetImage('wall') ?? 'wall', 0, 0, true);
  walls.setCollision(0);

  const group = scene.physics.add.group({ classType: Phaser.Physics.Arcade.Image, bounceX: 1, bounceY: 1 });
  const walkers = arena.walkers.map(({ x, y, heading }) => {
    const walker: Phaser.Physics.Arcade.Image = group.create((x + 0.5) * TILE_SIZE, (y + 0.5) * TILE_SIZE, 'walker');
    return walker
      .setCircle(RADIUS * TILE_SIZE)
      .setVelocity(heading.x * SPEED * TILE_SIZE, heading.y * SPEED * TILE_SIZE);
  });
  // @ts-expect-error Its types want two arguments, but only with one does a group test each of its pairs just once.
  scene.physics.add.collider(group);
  scene.physics.add.collider(group, walls);

  let frames = 0;
  return {
    frame: () => scene.game.step(++frames * FRAME_MS, FRAME_MS),
    answers: () =>
      inspectWalkers(
        arena,
        walkers.map(({ x, y }) => ({ x: x / TILE_SIZE - 0.5, y: y / TILE_SIZE - 0.5 })),
      ),
  };
};
