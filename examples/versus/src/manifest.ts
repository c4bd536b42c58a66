import type { Manifest } from '@tickloom/player';
import { ACCENT, ID, TITLE } from './name.ts';

/** Lists the game in a gallery, such as Tickloom's launcher. */
const manifest: Manifest = {
  id: ID,
  title: TITLE,
  blurb: 'Two penguins, one melting floe. Shove your rival into the sea.',
  accent: ACCENT,
  load: () => import('./view/index.ts'),
};

export default manifest;
