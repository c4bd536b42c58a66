import type { JSX } from 'preact';
import type { Host } from '../host/host.ts';
import { Readouts } from './readouts.tsx';
import { useLive } from './use-live.ts';

export function Panel({ host, isBeside }: { readonly host: Host; readonly isBeside?: boolean }): JSX.Element {
  const sections = useLive(host, () => host.view.panel?.(host.run.simulation.world) ?? []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    <section class={isBeside ? 'tl-panel tl-side' : 'tl-panel'} aria-label="Details" tabIndex={0}>
      {sections.map(({ title, rows }) => (
        <div key={title}>
          <h2>{title}</h2>
          <Readouts rows={rows} kind="tl-rows" />
        </div>
      ))}
    </section>
  );
}
