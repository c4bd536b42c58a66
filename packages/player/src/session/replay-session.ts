import { type ReadonlySignal, signal } from '@preact/signals';
import type { Run, Simulation } from '@tickloom/core';
import { FixedStep } from '../time/fixed-step.ts';
import type { Playhead } from './playhead.ts';
import type { Replay } from './session.ts';

/** Takes its inputs from a run's history, at any speed and from any tick. */
export class ReplaySession implements Replay {
  readonly #speed = signal(1);
  readonly #isPlaying = signal(false);
  readonly speed: ReadonlySignal<number> = this.#speed;
  readonly isPlaying: ReadonlySignal<boolean> = this.#isPlaying;
  readonly takeOver: () => void;
  readonly #playhead: Playhead;
  readonly #step = new FixedStep();
  readonly #openedAt: number;
  /** Where to go once indexing is done. */
  #wanted: number | undefined;

  constructor(playhead: Playhead, takeOver: () => void) {
    this.#playhead = playhead;
    this.#openedAt = playhead.tick;
    this.takeOver = takeOver;
  }

  get run(): Run {
    return this.#playhead.run;
  }

  get simulation(): Simulation {
    return this.run.simulation;
  }

  get blend(): number {
    return this.#playhead.blend;
  }

  get target(): number {
    return this.#wanted ?? this.#playhead.tick;
  }

  setSpeed(speed: number): void {
    this.#speed.value = speed;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.target === this.run.lastTick) this.#goTo(this.run.firstTick);
    this.#isPlaying.value = isPlaying;
  }

  scrub(tick: number): void {
    this.#isPlaying.value = false;
    this.#goTo(tick);
  }

  close(): void {
    this.#playhead.seek(this.#openedAt);
  }

  frame(seconds: number): boolean {
    const playhead = this.#playhead;
    playhead.index();
    if (this.#wanted !== undefined) this.#goTo(this.#wanted);
    if (!this.#isPlaying.value || this.#wanted !== undefined) return false;

    const played = seconds * this.#speed.value;
    playhead.settle(played);
    let due = this.#step.advance(seconds, playhead.ticksPerSecond * this.#speed.value);
    while (due > 0 && playhead.advance()) due--;
    if (!playhead.isTurnBased) playhead.blend = this.#step.blend;
    if (playhead.tick === this.run.lastTick) {
      playhead.blend = 1;
      this.#isPlaying.value = false;
    }
    return true;
  }

  #goTo(tick: number): void {
    const isInReach = tick >= this.#playhead.earliest || tick <= this.run.firstTick;
    this.#wanted = isInReach ? undefined : tick;
    if (isInReach) this.#playhead.seek(tick);
  }
}
