import { defineSettings, setting } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import game from '../index.ts';
import { TILE_SIZE } from './art/index.ts';
import { feedback } from './feedback.ts';
import { hud, playerResult } from './hud.ts';
import { music } from './music.ts';
import { placeOfFocus } from './players.ts';
import { scene } from './scene.ts';
import { describe } from './words.ts';

/** Seconds between the steps of a held key: slow enough to let go before a crowd. */
const STEP_REPEAT = 0.2;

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
    'Green puffs mark where you risk a gassing next turn: the more puffs, the worse.',
  ],
  stage: { tileSize: TILE_SIZE, background: 0x0e0d17 },
  controls: [
    ...wayControls().map((control) => ({ ...control, repeat: STEP_REPEAT })),
    { action: 'preach', label: 'Preach', keys: ['Space', 'Enter'], pad: 'a' },
  ],
  options: defineSettings({ hints: setting.boolean({ label: 'Mark risky cells', default: true }) }),
  score: { label: 'Turns', best: 'lowest', onlyWins: true, of: ({ turns }) => turns },
  hud,
  playerResult,
  music,
  menu: { askFirst: ['players'] },
  listener: placeOfFocus,
  scene,
  feedback,
  describe,
});
