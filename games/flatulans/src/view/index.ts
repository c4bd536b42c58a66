import { defineSettings, Position, setting } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import { Player } from '../components.ts';
import game from '../index.ts';
import { TILE_SIZE } from './art/index.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { scene } from './scene.ts';
import { describe } from './words.ts';

/** How Flatulans looks, sounds and is controlled. */
export default defineView({
  game,
  title: 'Flatulans',
  accent: '#b6e35a',
  goal: 'Flatula lives on beans, cabbage and eggs. Convert every citizen before the fumes make you pass out.',
  tips: [
    'Each turn you take one step or preach. Then every Flatulan takes a random step.',
    'A sermon reaches the 8 cells around you, and converts 2 listeners in 3.',
    'Each Flatulan that ends up directly beside you costs 1 health. Diagonals are safe.',
  ],
  stage: { tileSize: TILE_SIZE, background: 0x0e0d17 },
  controls: [...wayControls(), { action: 'preach', label: 'Preach', keys: ['Space', 'Enter'], pad: 'a' }],
  options: defineSettings({ hints: setting.boolean({ label: 'Mark risky cells', default: true }) }),
  score: { label: 'Turns', best: 'lowest', onlyWins: true, of: ({ turns }) => turns },
  hud,
  listener: (world) => world.get(world.only(Player), Position),
  scene,
  feedback,
  describe,
});
