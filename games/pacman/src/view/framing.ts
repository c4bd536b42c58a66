import { type Camera, type Layer, marksLayer } from '@tickloom/renderer';
import { InMaze } from '../components.ts';
import { LIGHT_REACH } from '../settings.ts';

/** In tiles: room for the bar above the maze, and for the portals' glow beside it. */
const MARGIN = 0.6;
/** In CSS pixels. */
const SMALLEST_TILE = 16;

/** Shows the whole maze where it is large enough to read or two players need it, and otherwise follows Pacman. */
export function framingLayer(camera: Camera): Layer {
  let isFollowing = false;
  camera.fit({ margin: MARGIN });
  return marksLayer((_, { world, view }) => {
    const { width, height } = world.map;
    const tile = Math.min(view.width / (width + 2 * MARGIN), view.height / (height + 2 * MARGIN));
    const shouldFollow = tile < SMALLEST_TILE && world.query(InMaze).length < 2;
    if (shouldFollow === isFollowing) return;
    isFollowing = shouldFollow;
    if (isFollowing) camera.follow({ query: [InMaze], tiles: 2 * LIGHT_REACH, margin: MARGIN });
    else camera.fit({ margin: MARGIN });
  });
}
