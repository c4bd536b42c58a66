/** One way of playing a piece. It starts paused. */
export interface Playback {
  resume(): void;
  pause(): void;
  destroy(): void;
}
