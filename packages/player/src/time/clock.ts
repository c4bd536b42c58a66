/** A longer frame is a stall, such as a sleeping laptop, and the game does not race to catch up with it. */
export const LONGEST_FRAME_SECONDS = 0.25;
/** Keeps rounding from losing a tick when a frame lasts exactly as long as one. */
const ROUNDING_SLACK = 1e-9;

/** Turns frames of any length into whole ticks at a fixed rate. */
export class Clock {
  #owed = 0;

  /** How far the present lies into the next tick, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owed);
  }

  /** Returns how many ticks fall due in a frame. */
  advance(seconds: number, ticksPerSecond: number): number {
    this.#owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * ticksPerSecond;
    const due = Math.floor(this.#owed + ROUNDING_SLACK);
    this.#owed -= due;
    return due;
  }

  /** Makes a tick fall due in the very next frame. */
  prime(): void {
    this.#owed = 1;
  }
}
