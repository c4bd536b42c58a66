/** How long the picture of a turn-based game takes to catch up with a turn. */
export const TURN_SECONDS = 0.14;
/** A game slows down rather than race to catch up with a longer frame. */
const LONGEST_FRAME_SECONDS = 0.25;
/** A longer frame is a gap, such as a sleeping laptop's, in which nobody was playing. */
const GAP_SECONDS = 5;
/** Keeps rounding from losing a tick when a frame lasts exactly as long as one. */
const ROUNDING_SLACK = 1e-9;

/** How much of a frame counts as time in the game. */
export function playedSeconds(seconds: number): number {
  return seconds > GAP_SECONDS ? 0 : Math.min(seconds, LONGEST_FRAME_SECONDS);
}

/** Turns frames of any length into whole ticks at a fixed rate. */
export class FixedStep {
  #owed = 0;

  /** How far the present lies into the next tick, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owed);
  }

  /** Returns how many ticks fall due in a frame. */
  advance(seconds: number, ticksPerSecond: number): number {
    this.#owed += playedSeconds(seconds) * ticksPerSecond;
    const due = Math.floor(this.#owed + ROUNDING_SLACK);
    this.#owed -= due;
    return due;
  }

  /** Makes the next tick a whole tick away. */
  reset(): void {
    this.#owed = 0;
  }
}
