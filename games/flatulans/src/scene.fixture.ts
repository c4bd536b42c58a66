import { createScene } from '@tickloom/testing';
import game from './index.ts';
import { spawnFlatulan, spawnPlayer } from './spawn.ts';

const crowd = (count) => (world, cell) => Array.from({ length: count }, () => spawnFlatulan(world, cell));
const legend = { '@': spawnPlayer, F: crowd(1), 2: crowd(2), 3: crowd(3), 9: crowd(9), X: crowd(10) };

/** A city drawn as the game's text draws it. `X` is a crowd of ten. */
export const city = (picture, options = {}) =>
  createScene(game, { picture, legend, settings: { flatulans: 120 }, ...options });
