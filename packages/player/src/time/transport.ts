import type { PlayerInput, Run } from '@tickloom/core';
import { Clock } from './clock.ts';

/** How long the picture of a turn-based game takes to catch up with a turn. */
export const TURN_SECONDS = 0.14;
/** How fast turns go by in playback and rewind. */
const TURNS_PER_SECOND = 3;
const REWIND_SPEED = 2;
/** How many checkpoints of a file's history an undo may index on the spot. */
const CHECKPOINTS_FOR_AN_UNDO = 50;

/** Where live input comes from. */
export interface InputSource {
  /** Whether a press is waiting to be sent. */
  readonly hasPress: boolean;
  take(): PlayerInput[];
}

/** Told how the world has moved. */
export interface TransportListener {
  /** A tick was played, live or from history. */
  ticked(): void;
  /** The world changed in any other way. */
  jumped(): void;
}

/** Moves a run through time: live, backward, or along its history. It knows no screen or device. */
export class Transport {
  readonly #listener: TransportListener;
  readonly #clock = new Clock();
  #run: Run;
  /** History before this tick came from a file, and is out of reach until it has been indexed. */
  #openedAt: number;
  /** Where to go once indexing is done. */
  #wanted: number | undefined;
  #blend = 1;

  constructor(run: Run, listener: TransportListener) {
    this.#run = run;
    this.#openedAt = run.lastTick;
    this.#listener = listener;
  }

  get run(): Run {
    return this.#run;
  }

  /** The run up to the tick on show, without what has been undone. This is what a save holds. */
  get present(): Run {
    return this.#run.simulation.tick < this.#run.lastTick ? this.#run.fork() : this.#run;
  }

  /** How far the picture should have come from the previous tick to the present one. */
  get blend(): number {
    return this.#blend;
  }

  /** The tick that the timeline's slider stands at. */
  get target(): number {
    return this.#wanted ?? this.#run.simulation.tick;
  }

  /** The earliest tick that can be sought without delay. */
  get earliest(): number {
    return this.#run.indexed < 1 ? Math.min(this.#openedAt, this.#run.lastTick) : this.#run.firstTick;
  }

  get #isTurnBased(): boolean {
    return this.#run.simulation.game.clock === 'turns';
  }

  get #rate(): number {
    const { clock } = this.#run.simulation.game;
    return clock === 'turns' ? TURNS_PER_SECOND : clock;
  }

  load(run: Run): void {
    this.cancelScrub();
    this.#run = run;
    this.#openedAt = run.lastTick;
    this.#jumped();
  }

  /** Plays the ticks that fall due in a frame; in a turn-based game, one for each waiting press. */
  play(seconds: number, source: InputSource, speed: number): void {
    const isPlaying = (): boolean => this.#run.simulation.status === 'playing';
    if (this.#isTurnBased || !isPlaying()) {
      this.settle(seconds);
      while (source.hasPress && isPlaying()) this.step(source.take());
      return;
    }
    const due = this.#clock.advance(seconds, this.#rate * speed);
    for (let tick = 0; tick < due && isPlaying(); tick++) this.step(source.take());
    this.#blend = this.#clock.blend;
  }

  /** Plays one tick. Before the end of history, that forks the run. */
  step(inputs: readonly PlayerInput[]): void {
    if (this.#run.simulation.tick < this.#run.lastTick) this.load(this.present);
    this.#run.step(...inputs);
    this.#blend = 0;
    this.#listener.ticked();
  }

  /** Lets the picture catch up with the last tick. */
  settle(seconds: number): void {
    this.#blend = Math.min(1, this.#blend + seconds / TURN_SECONDS);
  }

  /** Plays history for a frame. Returns false once it has reached the end. */
  replay(seconds: number, speed: number): boolean {
    const { simulation, lastTick } = this.#run;
    if (this.#wanted !== undefined) return true;
    this.settle(seconds * speed);
    const due = this.#clock.advance(seconds, this.#rate * speed);
    for (let tick = 0; tick < due && this.#run.advance(); tick++) {
      this.#blend = 0;
      this.#listener.ticked();
    }
    if (!this.#isTurnBased) this.#blend = this.#clock.blend;
    return simulation.tick < lastTick;
  }

  /** Goes back one tick at once, so that even a tap between two frames undoes a turn. */
  beginRewind(): void {
    for (let left = CHECKPOINTS_FOR_AN_UNDO; this.#isTurnBased && this.#run.indexed < 1 && left > 0; left--) {
      this.#run.index();
    }
    this.#clock.reset();
    this.seek(this.#run.simulation.tick - 1);
  }

  rewind(seconds: number): void {
    const due = this.#clock.advance(seconds, this.#isTurnBased ? this.#rate : this.#rate * REWIND_SPEED);
    if (due > 0) this.seek(this.#run.simulation.tick - due);
  }

  /** Goes to a tick, or as near to it as can be reached without delay. */
  seek(tick: number): void {
    this.#goTo(Math.max(tick, Math.min(this.earliest, this.#run.simulation.tick)));
  }

  /** Goes to a tick at once if it is within reach, and otherwise when `index` has finished. */
  scrub(tick: number): void {
    const isInReach = tick >= this.earliest || tick <= this.#run.firstTick;
    this.#wanted = isInReach ? undefined : tick;
    if (isInReach) this.#goTo(tick);
  }

  cancelScrub(): void {
    this.#wanted = undefined;
  }

  /** Indexes a little more of a file's history. */
  index(): void {
    this.#run.index();
    if (this.#wanted !== undefined) this.scrub(this.#wanted);
  }

  #goTo(tick: number): void {
    const before = this.#run.simulation.tick;
    this.#run.seek(tick);
    if (this.#run.simulation.tick !== before) this.#jumped();
  }

  #jumped(): void {
    this.#blend = 1;
    this.#listener.jumped();
  }
}
