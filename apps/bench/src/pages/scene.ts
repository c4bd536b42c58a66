import type { Trial } from '../harness/suite.ts';

/** Every scene is shown as on a 60 Hz display, however long its frames really take. */
export const FRAME_MS = 1000 / 60;
/** The pace of a turn-based game's player. */
export const TURNS_PER_SECOND = 4;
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

/** Which scene of `main.ts` to build. */
export interface SceneChoice {
  readonly scene: string;
  readonly caseName: string;
  /** For a scene that plays a game. */
  readonly seed?: number;
}

/** Builds a scene in an element. */
export type OpenScene = (element: HTMLElement, choice: SceneChoice) => Promise<Scene>;

/** How Node works the page. */
interface Remote {
  open(choice: SceneChoice): Promise<void>;
  /** Plays frames, each in an animation frame of its own. */
  play(frames: number): Promise<void>;
  answers(): Trial['answers'];
}

declare global {
  interface Window {
    remote: Remote;
  }
}
