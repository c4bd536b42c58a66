/** The interface follows a running game at this interval. */
const REFRESH_SECONDS = 0.1;
/** Where frames last longer than this, waiting for the next one would show. */
const LONGEST_WAIT_SECONDS = 0.04;

/** Picks the frames in which the interface catches up with the game. It prefers those that had no tick to play. */
export class RefreshTimer {
  #secondsLeft = REFRESH_SECONDS;
  #hasTicked = false;
  #wasPutOff = false;

  /** Call after each tick. An urgent one, such as a turn, does not wait for the interval. */
  ticked({ isUrgent }: { readonly isUrgent: boolean }): void {
    this.#hasTicked = true;
    if (isUrgent) this.#secondsLeft = 0;
  }

  /** Call at the end of each frame. */
  isDue(seconds: number): boolean {
    this.#secondsLeft -= seconds;
    const isLate = this.#secondsLeft <= 0;
    this.#wasPutOff = isLate && this.#hasTicked && !this.#wasPutOff && seconds <= LONGEST_WAIT_SECONDS;
    this.#hasTicked = false;
    if (!isLate || this.#wasPutOff) return false;
    this.#secondsLeft = REFRESH_SECONDS;
    return true;
  }
}
