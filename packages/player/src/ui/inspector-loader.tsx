import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Host } from '../host/host.ts';

type Loaded = typeof import('../inspector/inspector.tsx');

/** Most players never open the inspector, so its code is fetched only when one does. */
export function InspectorLoader({ host }: { readonly host: Host }): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded | 'failed'>();
  useEffect(() => void import('../inspector/inspector.tsx').then(setLoaded, () => setLoaded('failed')), []);
  if (typeof loaded === 'object') return <loaded.Inspector host={host} />;
  // Browsers remember a module that failed, so only a fresh page can try again. Opening the menu saves first.
  const retry = (): void => {
    host.show('menu');
    void host.saves.settled.then(() => location.reload());
  };
  return (
    <section class="tl-panel tl-inspector" aria-label="Inspector">
      <p>{loaded ? 'The inspector could not be loaded.' : 'Loading…'}</p>
      {loaded && (
        <button type="button" onClick={retry}>
          Retry
        </button>
      )}
    </section>
  );
}
