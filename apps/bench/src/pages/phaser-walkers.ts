import * as Phaser from 'phaser';
import { createArena, inspectWalkers, RADIUS, SPEED, TILE_SIZE } from '../walkers/arena.ts';
import { openArcade } from './phaser-arcade.ts';
import type { OpenScene } from './scene.ts';
import { whiteSquare } from './square.ts';

export const open: OpenScene = async (parent) => {
  const arena = createArena();
  const { scene, walls, step } = await openArcade(parent, arena.grid, TILE_SIZE);
  scene.textures.addCanvas('walker', whiteSquare(2 * RADIUS * TILE_SIZE));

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

  return {
    frame: step,
    answers: () =>
      inspectWalkers(
        arena,
        walkers.map(({ x, y }) => ({ x: x / TILE_SIZE - 0.5, y: y / TILE_SIZE - 0.5 })),
      ),
  };
};
