import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { usePlayer } from './use-player.ts';

type Loaded = typeof import('../inspector/inspector.tsx');

/** Most players never open the inspector, so its code is fetched only when one does. */
export function InspectorLoader(): JSX.Element {
  const { words } = usePlayer();
  const [loaded, setLoaded] = useState<Loaded | 'failed'>();
  useEffect(() => void import('../inspector/inspector.tsx').then(setLoaded, () => setLoaded('failed')), []);
  if (typeof loaded === 'object') return <loaded.Inspector />;
  return (
    <section class="tl-panel tl-inspector" aria-label={words.inspector}>
      <p>{loaded ? words.notLoaded : words.loading}</p>
      {loaded && (
        // Browsers remember a module that failed, so only a fresh page can try again.
        <button type="button" onClick={() => location.reload()}>
          {words.retry}
        </button>
      )}
    </section>
  );
}
