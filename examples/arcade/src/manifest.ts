import type { Manifest } from '@tickloom/player';
import { ACCENT, ID, TITLE } from './name.ts';

/** Lists the game in a gallery, such as Tickloom's launcher. */
const manifest: Manifest = {
  id: ID,
  title: TITLE,
  blurb: 'Catch fireflies in a dark garden. The brighter your lantern, the more moths come for it.',
  accent: ACCENT,
  load: () => import('./view/index.ts'),
};

export default manifest;
