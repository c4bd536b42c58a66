import { EIGHT_WAYS, Grid } from '@tickloom/grid';
import { createRandom } from '../random.ts';

const FLOOR = 0;
const WALL = 1;

/** The maps to use when no folder is given, by name. Each is the same every time. */
export const GENERATED_MAPS: Readonly<Record<string, () => Grid>> = { rooms, caves, terrain };

/** Open ground with a tenth of its tiles blocked at random. Almost every tile has a corner in view, which is hard on jumps. */
export function scattered(side: number): Grid {
  const random = createRandom(5);
  const grid = new Grid(side, side);
  for (const { x, y } of grid.places()) if (random(10) === 0) grid.set(x, y, WALL);
  return grid;
}

/** Square rooms, with a one-tile door in most walls. */
export function rooms(side = 384): Grid {
  const pitch = 16;
  const random = createRandom(1);
  const grid = new Grid(side, side);
  for (let y = 0; y < grid.height; y += pitch) {
    for (let x = 0; x < grid.width; x += pitch) {
      grid.fill(WALL, { x, y, width: pitch, height: 1 });
      grid.fill(WALL, { x, y, width: 1, height: pitch });
      if (y > 0 && random(5) > 0) grid.set(x + 1 + random(pitch - 1), y, FLOOR);
      if (x > 0 && random(5) > 0) grid.set(x, y + 1 + random(pitch - 1), FLOOR);
    }
  }
  return grid;
}

/** Winding caverns: noise, smoothed by letting each tile join the majority around it. */
function caves(): Grid {
  const side = 256;
  const random = createRandom(2);
  const grid = new Grid(side, side);
  const redraw = (isWall: (x: number, y: number) => boolean): void => {
    const tiles = Uint8Array.from(grid.tiles, (_, index) => Number(isWall(index % side, Math.floor(index / side))));
    grid.reset(side, side, tiles);
  };
  redraw(() => random(100) < 46);
  for (let pass = 0; pass < 5; pass++) {
    redraw(
      (x, y) => EIGHT_WAYS.filter((way) => !grid.isOpen(x + way.x, y + way.y)).length > (grid.isOpen(x, y) ? 4 : 3),
    );
  }
  return grid;
}

/** Open ground, crossed by ragged ridges. */
function terrain(): Grid {
  const random = createRandom(3);
  const grid = new Grid(384, 384);
  for (let ridge = 0; ridge < 40; ridge++) {
    const heading = EIGHT_WAYS[random(EIGHT_WAYS.length)];
    let x = random(grid.width);
    let y = random(grid.height);
    for (let length = 5 + random(35); length > 0; length--) {
      grid.fill(WALL, { x, y, width: 6 + random(8), height: 6 + random(8) });
      x += 3 * heading.x + random(5) - 2;
      y += 3 * heading.y + random(5) - 2;
    }
  }
  return grid;
}
