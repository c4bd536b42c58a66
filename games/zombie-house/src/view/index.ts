import type { Way } from '@tickloom/grid';
import { type Control, defineView, splitKeyboard, wayControls } from '@tickloom/player';
import game from '../index.ts';
import { TILE_SIZE } from './art/index.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { DRONE } from './music.ts';
import { scene } from './scene.ts';
import { earsOf } from './senses.ts';
import { banner, describe, playerResult } from './words.ts';

const controls: readonly Control<Way | 'run' | 'trap'>[] = [
  ...wayControls({ diagonals: true }),
  { action: 'run', label: 'Run', keys: ['KeyR', 'ShiftLeft', 'ShiftRight'], pad: 'a' },
  { action: 'trap', label: 'Trap', keys: ['KeyP'], pad: 'b' },
];

/** How Zombie House looks, sounds and is controlled. */
export default defineView({
  game,
  title: 'Zombie House',
  accent: '#d2a8ff',
  goal: 'You wake in a dark house with one way out. Find it before the zombies find you.',
  tips: [
    'Listen. You hear zombies before you see them, and a draught gives the exit away. Without sound, turn on “Show sounds on screen” in Options.',
    'They smell you round corners, and what one smells, the master knows.',
    'Traps glint in the dark. Walk over them, never run. Stand still and hold Trap to take one or lay it.',
    'Fire kills zombies, stuns the master and burns through inner walls. It kills you too.',
  ],
  stage: { tileSize: TILE_SIZE, background: 0x000000 },
  controls,
  sharedControls: splitKeyboard(controls),
  menu: {
    labels: { resume: 'Play', restart: 'Restart', newGame: 'Generate' },
    keys: ['Space'],
    presetsAreLevels: true,
    askFirst: ['players'],
  },
  shell: { menuLayout: 'row', menu: ['resume', 'restart', 'exit', 'settings', 'newGame', 'modes', 'more'] },
  score: { label: 'Seconds', best: 'lowest', onlyWins: true, of: ({ seconds }) => seconds },
  hud,
  listener: earsOf,
  scene,
  feedback,
  describe,
  banner,
  playerResult,
  music: () => DRONE,
});
