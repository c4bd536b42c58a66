import { tileOf } from '@tickloom/core';
import { defineView, splitKeyboard, wayControls } from '@tickloom/player';
import { watchedIn } from '@tickloom/renderer';
import { LevelBegan } from '../events.ts';
import game from '../index.ts';
import { TILE_SIZE } from './art/scenery.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { importer } from './importer.ts';
import { music } from './music.ts';
import { optionKeys, options } from './options.ts';
import { avatars } from './players.ts';
import { scene } from './scene.ts';
import { banner, describe, ending, playerResult } from './words.ts';

/** How long the old maze stays on show after the last player has left it. */
const LINGER_SECONDS = 1.5;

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
  ],
  accent: '#ffd83d',
  stage: { tileSize: TILE_SIZE, background: 0x000000 },
  controls: [...wayControls({ keys: ['wasd'] }), ...wayControls({ keys: ['arrows'], player: 1 })],
  sharedControls: splitKeyboard(wayControls()),
  options,
  optionKeys,
  feedback,
  importers: [importer],
  score: { label: 'Score', best: 'highest', of: ({ score }) => score },
  scene,
  hud,
  banner,
  linger: (world) => (world.events(LevelBegan).length > 0 ? LINGER_SECONDS : 0),
  music,
  describe,
  ending,
  playerResult,
  listener: (world) => watchedIn(world, avatars).map((pacman) => tileOf(world, pacman)),
});
