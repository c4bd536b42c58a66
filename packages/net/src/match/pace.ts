import { Samples } from '../samples.ts';

/** All in milliseconds. Input aims to reach the relay a tick and this much before it is needed. */
const SAFETY = 20;
/** Up to this round trip there is no input delay. Half of what is over it becomes delay, up to the most. */
const UNDELAYED_PING = 100;
const MOST_DELAY = 70;
/** A spectator stays this far behind what arrives, and so rarely has to guess. */
const SPECTATOR_LAG = 80;
/** A larger error is skipped or waited out. A smaller one is eased away over about `EASING`. */
const LARGEST_EASED = 250;
const EASING = 400;

/** Decides which tick to show: far enough ahead of the relay that input arrives in time. */
export class Pace {
  /** The match's time as shown, in ticks. */
  position = Number.NEGATIVE_INFINITY;
  /** By how many ticks input is stamped ahead of the tick that is shown. */
  delay = 0;
  /** The latest tick that will be sealed before input that is sent now arrives. */
  missed = 0;
  readonly #period: number;
  /** What the relay's clock reads when a message arrives, less this client's when it was sent. */
  #offsets = new Samples();
  #firstOffset = 0;
  #movedAt = 0;

  constructor(rate: number) {
    this.#period = 1000 / rate;
  }

  /** Starts from a rough offset, until there are measured ones. */
  reset(offset: number): void {
    this.#offsets = new Samples();
    this.#firstOffset = offset;
  }

  measure(offset: number): void {
    this.#offsets.add(offset);
  }

  move(now: number, { ping, isPlaying, limit }: { ping: number; isPlaying: boolean; limit: number }): void {
    const period = this.#period;
    const elapsed = now - this.#movedAt;
    const arrival = now + (this.#offsets.quantile(0.75) ?? this.#firstOffset);
    this.#movedAt = now;
    this.missed = Math.floor(arrival / period);
    this.delay = Math.floor(Math.min(Math.max(0, ping - UNDELAYED_PING) / 2, MOST_DELAY) / period);

    const goal = isPlaying ? arrival + SAFETY + (1 - this.delay) * period : arrival - ping - SPECTATOR_LAG;
    const shown = this.position * period;
    const error = goal - (shown + elapsed);
    const eased = shown + elapsed + error * Math.min(1, elapsed / EASING);
    const next = Math.abs(error) > LARGEST_EASED ? goal : eased;
    this.position = Math.max(this.position, Math.min(next / period, limit));
  }
}
