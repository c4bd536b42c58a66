import { defineView, wayControls } from '@tickloom/player';
import game from '../index.ts';
import { TILE_SIZE } from './art/index.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { diggerMiddle } from './places.ts';
import { scene } from './scene.ts';
import { banner, describe } from './words.ts';

/** How DiggerMan looks, sounds and is controlled. */
export default defineView({
  game,
  title: 'DiggerMan',
  goal: 'Dig up every barrel of oil. They lie hidden until you come close, or find them with the sonar.',
  tips: [
    'Five shouts from protesters cost a life. Squirt them, or drop gold as a bribe.',
    'Those in red bandanas are hardcore: they track your phone, and gold only delays them.',
    'A boulder falls soon after you dig under it, on whoever is below.',
  ],
  accent: '#ff9f52',
  stage: { tileSize: TILE_SIZE, background: 0x1f1838 },
  controls: [
    ...wayControls(),
    { action: 'squirt', label: 'Squirt', keys: ['Space'], pad: 'a' },
    { action: 'bribe', label: 'Bribe', keys: ['Tab'], pad: 'b' },
    { action: 'sonar', label: 'Sonar', keys: ['KeyZ'], pad: 'x' },
    { action: 'giveUp', label: 'Give up', keys: ['Escape'], pad: 'l' },
  ],
  clockKeys: { freeze: ['KeyF'], resume: ['KeyR'] },
  score: { label: 'Score', best: 'highest', of: ({ score }) => score },
  scene,
  hud,
  banner,
  feedback,
  listener: diggerMiddle,
  describe,
});
