import { type MatchHistory, type Proposal, ROOM_LIMITS } from '../protocol/index.ts';
import { InputQueues } from './input-queues.ts';
import { MatchLog } from './match-log.ts';

/** Ticks in which no input changes are confirmed together, this many milliseconds apart. */
const QUIET_SPAN = 100;
/** How far ahead of the clock an input may be stamped, in seconds. */
const FURTHEST_AHEAD = 10;

/** Keeps a match's clock, and turns the inputs that arrive into one order of frames. */
export class Sequencer {
  readonly log = new MatchLog();
  readonly queues: InputQueues;
  /** The latest tick that can no longer change. */
  tick: number;
  /** Milliseconds since tick 0, and negative in the countdown. */
  clock: number;
  readonly #rate: number;
  readonly #send: (frame: string) => void;
  #sentTick: number;

  constructor({ setup, base, frames, tick }: MatchHistory, send: (frame: string) => void) {
    this.queues = new InputQueues(setup.seats, base?.stamps);
    this.log.base = base;
    for (const frame of frames) {
      const [at, ...changes] = frame;
      if (changes.length > 0) this.log.append(JSON.stringify(frame));
      for (const [lane, , late = 0] of changes) this.queues.stamps[lane] = Math.max(0, at - late);
    }
    this.tick = tick;
    this.#sentTick = tick;
    this.#rate = setup.rate;
    this.clock = setup.rate && (tick * 1000) / setup.rate;
    this.#send = send;
  }

  get isLogFull(): boolean {
    return this.log.size > ROOM_LIMITS.log;
  }

  /** Takes an input, which in a game of turns is a tick at once. Returns false if no honest client would send it. */
  propose(proposal: Proposal): boolean {
    if (proposal[1] > this.tick + 1 + Math.ceil(FURTHEST_AHEAD * this.#rate)) return false;
    if (!this.queues.add(proposal)) return false;
    const changes = this.#rate === 0 ? this.queues.take(this.tick + 1) : [];
    if (changes.length > 0) this.#publish(JSON.stringify([++this.tick, ...changes]));
    return true;
  }

  /** Moves the clock on, and seals the ticks that are due. */
  advance(milliseconds: number): void {
    this.clock += milliseconds;
    const due = Math.floor((this.clock * this.#rate) / 1000);
    while (this.tick < due) {
      const changes = this.queues.take(++this.tick);
      if (changes.length > 0) this.#publish(JSON.stringify([this.tick, ...changes]));
    }
    if (this.tick > this.#sentTick && (this.tick - this.#sentTick) * 1000 >= QUIET_SPAN * this.#rate) {
      this.#sentTick = this.tick;
      this.#send(`[${this.tick}]`);
    }
  }

  #publish(frame: string): void {
    this.#sentTick = this.tick;
    this.log.append(frame);
    this.#send(frame);
  }
}
