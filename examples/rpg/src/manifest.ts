import type { Manifest } from '@tickloom/player';
import { ACCENT, ID, TITLE } from './name.ts';

/** Lists the game in a gallery, such as Tickloom's launcher. */
const manifest: Manifest = {
  id: ID,
  title: TITLE,
  blurb: 'The Slime King has swallowed the town bell. Buy a sword, and go and get it back.',
  accent: ACCENT,
  load: () => import('./view/index.ts'),
};

export default manifest;
