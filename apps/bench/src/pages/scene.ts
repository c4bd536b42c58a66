import type { Trial } from '../harness/suite.ts';

/** Every scene is shown as on a 60 Hz display, however long its frames really take. */
export const FRAME_MS = 1000 / 60;
/** In CSS pixels. */
export const VIEWPORT = { width: 1280, height: 800 };

/** Something to time in a page, one frame at a time. */
export interface Scene {
  /** Runs before each frame, off the clock. */
  prepare?(): void;
  /** Runs in each frame, on the clock, before the page's own animation callbacks. */
  frame(): void;
  answers?(): Trial['answers'];
}

/** Builds a scene in an element. */
export type OpenScene = (element: HTMLElement, caseName: string) => Promise<Scene>;

/** How Node works the page. */
export interface Remote {
  open(scene: string, caseName: string): Promise<void>;
  /** Plays frames, each in an animation frame of its own. */
  play(frames: number): Promise<void>;
  answers(): Trial['answers'];
}

declare global {
  interface Window {
    remote: Remote;
  }
}
