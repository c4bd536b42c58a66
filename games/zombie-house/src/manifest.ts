import type { Manifest } from '@tickloom/player';

/** Lists Zombie House in a gallery. */
const manifest: Manifest = {
  id: 'zombie-house',
  title: 'Zombie House',
  blurb: 'A dark house, one way out, and something shuffling behind the wall. Find the door before they find you.',
  accent: '#d2a8ff',
  tags: ['Horror', '1-4 players', 'Best with headphones'],
  load: () => import('./view/index.ts'),
};

export default manifest;
