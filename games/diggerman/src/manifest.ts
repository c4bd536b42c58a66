import type { Manifest } from '@tickloom/player';

/** Lists DiggerMan in a gallery. */
const manifest: Manifest = {
  id: 'diggerman',
  title: 'DiggerMan',
  blurb: 'Tunnel through an oil field for hidden barrels. Soak the protesters, bribe them, or drop a boulder on them.',
  accent: '#ff9f52',
  tags: ['Arcade', '1-2 players', 'Endless levels'],
  load: () => import('./view/index.ts'),
};

export default manifest;
