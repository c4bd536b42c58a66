import { playedSeconds } from './fixed-step.ts';

/** Calls back once a display frame, with the seconds since the last one, until the signal aborts. */
export function runFrames(frame: (seconds: number) => void, signal: AbortSignal): void {
  let last: number | undefined;
  function next(now: number): void {
    if (signal.aborted) return;
    requestAnimationFrame(next);
    const seconds = playedSeconds((now - (last ?? now)) / 1000);
    last = now;
    frame(seconds);
  }
  requestAnimationFrame(next);
}
