import type { Manifest } from '@tickloom/player';
import { ACCENT, ID, TITLE } from './name.ts';

/** Lists the game in a gallery, such as Tickloom's launcher. */
const manifest: Manifest = {
  id: ID,
  title: TITLE,
  blurb: 'Run, jump and climb through three levels, and gather acorns on the way.',
  accent: ACCENT,
  load: () => import('./view/index.ts'),
};

export default manifest;
