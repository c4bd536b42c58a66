import type { Director } from '../player/director.ts';
import type { PagePlayer } from './page-player.ts';

/** Keeps the speaker's music in step with the view's, until the signal aborts. */
export function followMusic({ view, director, speaker, clock }: PagePlayer, signal: AbortSignal): void {
  if (!view.music) return;
  function follow(): void {
    if (director.screen.value.kind === 'crash') speaker.playMusic(undefined, { isPaused: true });
    else {
      const isPaused = document.hidden || !isHeard(director);
      director.guard(() => speaker.playMusic(view.music?.(director.playback.simulation.world), { isPaused }));
    }
  }
  clock.onFrame(follow);
  // A hidden page has no frames.
  document.addEventListener('visibilitychange', follow, { signal });
}

function isHeard(director: Director): boolean {
  const screen = director.screen.value;
  if (screen.kind === 'play') return director.session.value.pace.value === 'running';
  if (screen.kind === 'timeline') return screen.replay.isPlaying.value;
  // In Options it plays, so that its volume can be set by ear.
  return screen.kind !== 'pause' || screen.pages.at(-1)?.kind === 'options';
}
