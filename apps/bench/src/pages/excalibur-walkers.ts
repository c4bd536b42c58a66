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
  const [wall, disc] = [await squareSprite(TILE_SIZE), await squareSprite(2 * RADIUS * TILE_SIZE)];

  const { width: columns, height: rows, tiles } = arena.grid;
  const map = new ex.TileMap({ columns, rows, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE });
  for (const tile of map.tiles.filter((_, index) => tiles[index] === 1)) {
    tile.solid = true;
    tile.addGraphic(wall);
  }
  engine.add(map);

  const walkers = arena.walkers.map(({ x, y, heading }) => {
    const walker = new ex.Actor({
      pos: ex.vec(x + 0.5, y + 0.5).scale(TILE_SIZE),
      vel: ex.vec(heading.x, heading.y).scale(SPEED * TILE_SIZE),
      radius: RADIUS * TILE_SIZE,
      collisionType: ex.CollisionType.Active,
    });
    walker.graphics.use(disc);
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

async function squareSprite(side: number): Promise<ex.Sprite> {
  const image = new ex.ImageSource(whiteSquare(side).toDataURL());
  await image.load();
  return image.toSprite();
}
