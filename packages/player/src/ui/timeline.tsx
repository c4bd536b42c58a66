import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../host/host.ts';
import { focusFirst } from './dialog.tsx';
import { formatTicks } from './duration.ts';
import { Icon } from './icon.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A gamepad crosses the whole run in this many presses. */
const NOTCHES = 50;

export function Timeline({ host }: { readonly host: Host }): JSX.Element {
  const { run, transport, view, replaySpeed } = host;
  const { status } = run.simulation;
  const tick = transport.target;
  const [speed, setSpeed] = useState(1);
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusFirst(bar.current), []);

  function replayAt(next: number): void {
    host.replaySpeed = next;
    host.changed();
  }
  function seek(target: number): void {
    void host.attempt(() => transport.scrub(target));
    replayAt(0);
  }
  function togglePlayback(): void {
    if (replaySpeed === 0 && tick === run.lastTick) seek(run.firstTick);
    replayAt(replaySpeed === 0 ? speed : 0);
  }
  function chooseSpeed(next: number): void {
    setSpeed(next);
    if (replaySpeed > 0) replayAt(next);
  }
  const place = `${formatTicks(view.game, tick)} of ${formatTicks(view.game, run.lastTick).replace('turn ', '')}`;
  const remarks = [
    run.indexed < 1 && `Reading the history: ${Math.floor(run.indexed * 100)}%.`,
    run.divergences.at(0)?.message,
    run.failure && `Tick ${run.failure.tick} failed in "${run.failure.system}": ${run.failure.message}`,
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <section class="tl-timeline" role="dialog" aria-label="Timeline" ref={bar}>
      <input
        type="range"
        aria-label="Tick"
        aria-valuetext={place}
        min={run.firstTick}
        max={run.lastTick}
        value={tick}
        data-notch={Math.ceil(run.lastTick / NOTCHES)}
        onInput={(event) => seek(Number(event.currentTarget.value))}
      />
      <div class="tl-buttons">
        <button type="button" aria-label="One tick back" onClick={() => seek(tick - 1)}>
          <Icon name="earlier" />
        </button>
        <button type="button" aria-label={replaySpeed > 0 ? 'Pause' : 'Watch'} data-first onClick={togglePlayback}>
          <Icon name={replaySpeed > 0 ? 'pause' : 'play'} />
        </button>
        <button type="button" aria-label="One tick on" onClick={() => seek(tick + 1)}>
          <Icon name="later" />
        </button>
        <select
          aria-label="Playback speed"
          value={speed}
          onChange={(event) => chooseSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((value) => (
            <option key={value} value={value}>{`${value}×`}</option>
          ))}
        </select>
        <span class="tl-place">
          {place} {view.game.clock !== 'turns' && <small>tick {tick}</small>}
        </span>
        <button
          type="button"
          class="tl-primary"
          disabled={status !== 'playing' || tick !== run.simulation.tick}
          onClick={() => host.takeOver()}
        >
          Take over
        </button>
        <button type="button" aria-label="Close the timeline" onClick={() => host.back()}>
          <Icon name="close" />
        </button>
      </div>
      {remarks && <p class="tl-fine">{remarks}</p>}
    </section>
  );
}
