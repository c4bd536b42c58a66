import type { Backend, Stage } from '@tickloom/renderer';

/** What is done about a picture that has gone blank, as after a crash of the graphics driver. */
export interface Recovery {
  /** After a second crash a browser may never give WebGL back. Call `giveUp` to stop waiting and draw without it. */
  onLost?(giveUp: () => void): void;
  rebuild(backend: Backend): void;
}

/**
 * Has a stage rebuilt, once, when its context comes back or is given up. Drawing it again would not do: a real crash
 * also wipes the canvases that its art was painted on.
 */
export function recoverFromLoss(stage: Stage, { onLost, rebuild }: Recovery): void {
  const listening = new AbortController();
  const { signal } = listening;
  stage.own({ destroy: () => listening.abort() });

  function replace(backend: Backend): void {
    if (signal.aborted) return;
    listening.abort();
    rebuild(backend);
  }
  const prefix = stage.backend === 'webgl' ? 'webgl' : '';
  stage.canvas.addEventListener(`${prefix}contextlost`, () => onLost?.(() => replace('canvas')), { signal });
  stage.canvas.addEventListener(`${prefix}contextrestored`, () => replace(stage.backend), { signal });
}
