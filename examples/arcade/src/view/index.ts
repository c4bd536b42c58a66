import { defineView, wayControls } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import game from '../index.ts';
import { ACCENT, TITLE } from '../name.ts';
import { HEARTS } from '../settings.ts';
import { art } from './art.ts';
import { feedback } from './feedback.ts';
import { scene } from './scene.ts';

const icon = spriteImages(art);

/** How the game looks, sounds and is controlled. */
export default defineView({
  game,
  title: TITLE,
  accent: ACCENT,
  goal: 'Catch every firefly in the garden, and keep away from the moths.',
  tips: [
    'Moths chase your light, and each firefly makes it brighter.',
    'Hood the lantern or duck behind a hedge to shake them off.',
  ],
  stage: { tileSize: 12, background: 0x070a12 },
  controls: [...wayControls({ diagonals: true }), { action: 'hood', label: 'Hood', keys: ['Space'], pad: 'a' }],
  shell: { developerTools: import.meta.env.DEV },
  score: { label: 'Seconds', best: 'lowest', onlyWins: true, of: ({ seconds }) => seconds },
  hud: ({ hearts, fireflies, seconds }) => [
    { label: 'Hearts', value: hearts, icon: icon('heart'), meter: hearts / HEARTS, alert: hearts === 1 },
    { label: 'Fireflies', value: fireflies, icon: icon('firefly') },
    { label: 'Seconds', value: seconds },
  ],
  scene,
  feedback,
});
