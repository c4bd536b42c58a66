import type { Manifest } from '@tickloom/player';

/** Lists Flatulans in a gallery. */
const manifest: Manifest = {
  id: 'flatulans',
  title: 'Flatulans',
  blurb: 'A city lives on beans and cabbage. Preach lettuce to every citizen before the fumes knock you out.',
  accent: '#b6e35a',
  tags: ['Turn-based', '1-4 players', 'Screen reader friendly'],
  load: () => import('./view/index.ts'),
};

export default manifest;
