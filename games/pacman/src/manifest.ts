import type { Manifest } from '@tickloom/player';
import { MAP_ENDINGS } from './maps/endings.ts';

/** Lists Pacman in a gallery. */
const manifest: Manifest = {
  id: 'pacman',
  title: 'Pacman',
  blurb: 'The lights are out and you carry the only lamp. Eat every dot, stay out of sight, and slip away by a portal.',
  accent: '#ffd83d',
  tags: ['Arcade', '1-4 players', 'Draw your own maps'],
  opens: MAP_ENDINGS,
  load: () => import('./view/index.ts'),
};

export default manifest;
