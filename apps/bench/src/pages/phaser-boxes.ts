import * as Phaser from 'phaser';
import { createCourse, inspectBoxes, MOTION, SIDE, TILE_SIZE } from '../boxes/course.ts';
import { openArcade } from './phaser-arcade.ts';
import type { OpenScene } from './scene.ts';
import { whiteSquare } from './square.ts';

export const open: OpenScene = async (parent) => {
  const course = createCourse();
  // Boxes meet only tiles, so the tree of bodies, which is rebuilt in every step, is not needed.
  const physics = { useTree: false, gravity: { x: 0, y: MOTION.gravity * TILE_SIZE } };
  const { scene, walls, step } = await openArcade(parent, course.grid, TILE_SIZE, physics);
  scene.textures.addCanvas('box', whiteSquare(SIDE * TILE_SIZE));

  const group = scene.physics.add.group({
    classType: Phaser.Physics.Arcade.Image,
    maxVelocityY: MOTION.fall * TILE_SIZE,
  });
  const runners = course.boxes.map(({ x, y, way }) => {
    const box: Phaser.Types.Physics.Arcade.ImageWithDynamicBody = group.create(
      (x + 0.5) * TILE_SIZE,
      (y + 0.5) * TILE_SIZE,
      'box',
    );
    return { body: box.body, way };
  });
  scene.physics.add.collider(group, walls);

  function run(runner: (typeof runners)[number]): void {
    const { blocked, velocity } = runner.body;
    if (blocked.left || blocked.right) {
      runner.way = blocked.left ? 1 : -1;
      if (blocked.down) velocity.y = -MOTION.jump * TILE_SIZE;
    }
    velocity.x = runner.way * MOTION.run * TILE_SIZE;
  }

  return {
    frame(): void {
      for (const runner of runners) run(runner);
      step();
    },
    answers: () =>
      inspectBoxes(
        course,
        runners.map(({ body: { center } }) => ({ x: center.x / TILE_SIZE - 0.5, y: center.y / TILE_SIZE - 0.5 })),
      ),
  };
};
