import { FRAME_MS } from './scene.ts';

/**
 * Puts a steady 60 Hz clock in the place of `requestAnimationFrame`, and returns the way to play one frame of it: some
 * work, and then every callback that is waiting, all in a single real animation frame.
 */
export function takeOverFrames(): (work?: () => void) => Promise<void> {
  const requestRealFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let requests = 0;
  let frames = 0;
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };

  return async (work) => {
    await new Promise(requestRealFrame);
    work?.();
    const due = [...waiting.values()];
    waiting.clear();
    frames++;
    for (const callback of due) callback(frames * FRAME_MS);
    // What the caller does next belongs to a new task, not to this frame.
    await new Promise((resolve) => setTimeout(resolve));
  };
}
