import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Host } from '../host/host.ts';
import { Icon } from './icon.tsx';
import { Readouts } from './readouts.tsx';
import { useLive } from './use-live.ts';

function Figures({ host }: { readonly host: Host }): JSX.Element {
  const { view, run, choices } = host;
  const table = useMemo(() => choices.tableOf(run), [choices, run]);
  const rows = useLive(host, () => {
    const { simulation } = host.run;
    const best = choices.scores.find((score) => score.table === table)?.value;
    const stats = simulation.stats();
    return (
      view.hud?.(stats, { world: simulation.world, best }) ??
      Object.entries(stats).map(([label, value]) => ({ label, value }))
    );
  });
  return <Readouts rows={rows} kind="tl-figures" />;
}

export function Hud({ host }: { readonly host: Host }): JSX.Element {
  const { view } = host;
  const stopRewinding = (): void => host.setRewinding(false);

  return (
    <section class="tl-hud" aria-label="Status">
      <Figures host={host} />
      <div class="tl-tools" hidden={host.screen === 'timeline'}>
        {view.panel && (
          <button
            type="button"
            class="tl-narrow-only"
            aria-label="Details"
            onClick={() => host.show('menu', { kind: 'panel' })}
          >
            <Icon name="panel" />
          </button>
        )}
        <button
          type="button"
          aria-label="Rewind"
          title="Hold to rewind (Backspace)"
          onPointerDown={(event) => {
            // Keeps the focus on the game.
            event.preventDefault();
            host.setRewinding(true);
          }}
          onPointerUp={stopRewinding}
          onPointerLeave={stopRewinding}
          onPointerCancel={stopRewinding}
          onContextMenu={(event) => event.preventDefault()}
          // A click without a pointer comes from the keyboard or a screen reader, which cannot hold the button.
          onClick={({ detail }) => detail === 0 && host.show('timeline')}
        >
          <Icon name="rewind" />
        </button>
        <button type="button" aria-label="Menu" title="Menu (M)" onClick={() => host.show('menu')}>
          <Icon name="menu" />
        </button>
      </div>
    </section>
  );
}
