import type { Manifest } from '@tickloom/player';

/** Lists World of ECN in a gallery. */
const manifest: Manifest = {
  id: 'world-of-ecn',
  title: 'World of ECN',
  blurb:
    'Wolves roam the meadow and poison drifts over it. Take up bow or sword, eat your spinach, and hunt them down.',
  accent: '#7cc7ff',
  tags: ['Role-playing', '1-4 players', 'Real time'],
  opens: ['.txt'],
  load: () => import('./view/index.ts'),
};

export default manifest;
