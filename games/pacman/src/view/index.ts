import { tileOf } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import { InMaze } from '../components.ts';
import game from '../index.ts';
import { TILE_SIZE } from './art/scenery.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { importer } from './importer.ts';
import { optionKeys, options } from './options.ts';
import { scene } from './scene.ts';
import { banner, describe } from './words.ts';

/** How Pacman looks, sounds and is controlled. */
export default defineView({
  game,
  title: 'Pacman',
  goal: 'Eat every dot in the dark maze, then leave by a glowing portal.',
  tips: [
    'Ghosts see down straight corridors, farther than your light reaches.',
    'The one-eyed Signaler trails you, and calls the others on sight.',
    "A power-up hides you for 5 seconds. Ghosts can't be eaten.",
    'Stay out of sight for a bonus of up to 5,000.',
    'Two can share a maze: choose "Two players" in the menu.',
  ],
  accent: '#ffd83d',
  stage: { tileSize: TILE_SIZE, background: 0x000000 },
  controls: [...wayControls({ keys: ['wasd'] }), ...wayControls({ keys: ['arrows'], player: 1 })],
  options,
  optionKeys,
  feedback,
  importers: [importer],
  score: { label: 'Score', best: 'highest', of: ({ score }) => score },
  scene,
  hud,
  banner,
  describe,
  listener: (world) => world.query(InMaze).map((pacman) => tileOf(world, pacman))[0],
});
