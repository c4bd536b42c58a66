import type { JSX } from 'preact';
import { OnDemand } from '../page/on-demand.ts';
import { NotLoaded, useLoaded } from './use-loaded.tsx';
import { usePlayer } from './use-player.ts';

/** Most players never open the inspector, so its code is fetched only when one does. */
const inspector = new OnDemand(() => import('../inspector/inspector.tsx'));

export function InspectorLoader(): JSX.Element {
  const { words } = usePlayer();
  const loaded = useLoaded(inspector);
  if (loaded) return <loaded.Inspector />;
  return (
    <section class="tl-panel tl-inspector" aria-label={words.inspector}>
      <NotLoaded module={inspector} />
    </section>
  );
}
