import type { JSX } from 'preact';
import type { Host } from '../host/host.ts';
import { layOutCues } from './cue-layout.ts';
import { useKeyLabels } from './key-caps.tsx';
import { useLive } from './use-live.ts';

/** What lies over the picture during play: the banner, the state of the clock, sound cues and the gamepad's cursor. */
export function Overlays({ host }: { readonly host: Host }): JSX.Element {
  const { screen, view, narrator, pointer } = host;
  const label = useKeyLabels();
  const { banner, clock, cues } = useLive(host, () => ({
    banner: view.banner?.(host.run.simulation.world),
    clock: screen === 'play' && describeClock(host, label),
    cues: host.choices.preferences.soundCues ? [...narrator.cues] : [],
  }));
  const spots = layOutCues(cues.map(([, cue]) => cue));

  return (
    <div class="tl-overlays" data-rewinding={host.isRewinding || undefined}>
      <p class="tl-banner" aria-live="polite">
        {banner}
      </p>
      <p class="tl-clock" aria-live="polite">
        {clock}
      </p>
      {cues.map(([key, { text, gain }], index) => (
        <span
          key={key}
          class="tl-cue"
          style={{ left: `${spots[index].left}%`, top: `${spots[index].top}%`, '--gain': gain }}
          aria-hidden="true"
        >
          {text}
        </span>
      ))}
      {pointer.cursor && (
        <span class="tl-cursor" style={{ left: `${pointer.cursor.x}px`, top: `${pointer.cursor.y}px` }} />
      )}
    </div>
  );
}

function describeClock(
  { isRewinding, pace, run, transport, view }: Host,
  label: (code: string) => string,
): string | undefined {
  if (isRewinding) {
    if (run.simulation.tick > transport.earliest) return 'Rewinding';
    return run.indexed < 1 ? 'Reading the history…' : 'This is the beginning';
  }
  if (pace === 'waiting') return 'Press any key or button to go on';
  if (pace !== 'frozen') return undefined;
  return `Frozen. Any key runs one tick, and ${view.clockKeys?.resume.map(label).join(' or ')} resumes`;
}
