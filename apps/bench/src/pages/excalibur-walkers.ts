import * as ex from 'excalibur';
import { createArena, inspectWalkers, RADIUS, SPEED, TILE_SIZE } from '../walkers/arena.ts';
import { FRAME_MS, type OpenScene, VIEWPORT } from './scene.ts';
import { whiteSquare } from './square.ts';

/** In pixels. */
const HASH_CELL = 20;

export const open: OpenScene = async (element) => {
  const arena = createArena();
  const engine = new ex.Engine({
    ...VIEWPORT,
    canvasElement: element.appendChild(document.createElement('canvas')),
    antialiasing: false,
    backgroundColor: ex.Color.Black,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    physics: {
      solver: ex.SolverStrategy.Arcade,
      spatialPartition: ex.SpatialPartitionStrategy.SparseHashGrid,
      sparseHashGrid: { size: HASH_CELL },
      continuous: { checkForFastBodies: false },
    },
  });
  const image = new ex.ImageSource(whiteSquare(2 * RADIUS * TILE_SIZE).toDataURL());
  await image.load();
  const sprite = image.toSprite();

  // A few fixed actors spare it a tile map, which it would go through tile by tile in every frame.
  for (const { x, y, width, height } of arena.walls) {
    const wall = new ex.Actor({
      pos: ex.vec(x + width / 2, y + height / 2).scale(TILE_SIZE),
      width: width * TILE_SIZE,
      height: height * TILE_SIZE,
      collisionType: ex.CollisionType.Fixed,
    });
    wall.graphics.use(image.toSprite({ destSize: { width: width * TILE_SIZE, height: height * TILE_SIZE } }));
    engine.add(wall);
  }

  const walkers = arena.walkers.map(({ x, y, heading }) => {
    const walker = new ex.Actor({
      pos: ex.vec(x + 0.5, y + 0.5).scale(TILE_SIZE),
      vel: ex.vec(heading.x, heading.y).scale(SPEED * TILE_SIZE),
      radius: RADIUS * TILE_SIZE,
      collisionType: ex.CollisionType.Active,
    });
    walker.graphics.use(sprite);
    walker.removeComponent(ex.PointerComponent, true);
    walker.removeComponent(ex.ActionsComponent, true);
    // The arcade solver has no bounce, and would leave every walker standing at its first wall.
    walker.on('postcollision', ({ intersection }) => {
      if (intersection.magnitude > 0) walker.vel = intersection.normalize().scale(-SPEED * TILE_SIZE);
    });
    engine.add(walker);
    return walker;
  });
  await engine.start();
  const clock = engine.debug.useTestClock();

  return {
    frame: () => clock.step(FRAME_MS),
    answers: () =>
      inspectWalkers(
        arena,
        walkers.map(({ pos }) => ({ x: pos.x / TILE_SIZE - 0.5, y: pos.y / TILE_SIZE - 0.5 })),
      ),
  };
};
