import { defineSettings, Position, setting } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { Player } from '../components.ts';
import game from '../index.ts';
import { PLAYER_HEALTH } from '../settings.ts';
import { art } from './art/index.ts';
import { describe } from './describe.ts';
import { feedback } from './feedback.ts';
import { scene } from './scene.ts';

const LOW_HEALTH = 3;
const icon = spriteImages(art);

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
  stage: { tileSize: 16, background: 0x0e0d17 },
  controls: [...wayControls(), { action: 'preach', label: 'Preach', keys: ['Space', 'Enter'], pad: 'a' }],
  options: defineSettings({ hints: setting.boolean({ label: 'Mark risky cells', default: true }) }),
  score: { label: 'Turns', best: 'lowest', onlyWins: true, of: ({ turns }) => turns },
  hud: ({ health, flatulans, turns }) => [
    { label: 'Health', value: health, icon: icon('heart'), meter: health / PLAYER_HEALTH, alert: health <= LOW_HEALTH },
    { label: 'Flatulans', value: flatulans, icon: icon('flatulan') },
    { label: 'Turns', value: turns },
  ],
  listener: (world) => world.get(world.only(Player), Position),
  scene,
  feedback,
  describe,
});
