import { createSimulation, type Run, type SavedState, type Simulation, SystemError } from '@tickloom/core';
import type { UpdateHooks } from '../room.ts';
import type { SeatInput } from './codec.ts';
import { ShownEvents } from './shown-events.ts';

/** Where a prediction gets the input that is not confirmed. */
interface Guesser {
  /** Before a tick's first run. */
  prepare(tick: number): void;
  guess(tick: number): SeatInput[];
}

/** The simulation that is shown. It runs ahead of the confirmed one, and goes back to it when a guess was wrong. */
export class Prediction {
  readonly simulation: Simulation;
  /** The latest tick that has been shown. */
  frontier: number;
  readonly #confirmed: Simulation;
  readonly #events: ShownEvents;
  readonly #guesses = new Map<number, SeatInput[]>();
  /** The input of confirmed ticks that the simulation has yet to run. */
  readonly #known = new Map<number, SeatInput[]>();
  /** Where the simulation stands. Unlike its own tick, this goes on past a predicted end. */
  #tick: number;
  #saved: SavedState | undefined;
  #isRolledBack = false;

  constructor(run: Run, eventDrift: number) {
    this.#confirmed = run.simulation;
    this.simulation = createSimulation(run.simulation.game, run.origin);
    this.#events = new ShownEvents(eventDrift);
    this.#tick = this.frontier = run.lastTick;
    this.#load();
  }

  /** Hears a tick's true input. Call it before the confirmed simulation runs that tick. */
  confirm(tick: number, inputs: SeatInput[], hooks: UpdateHooks): void {
    const guessed = this.#guesses.get(tick);
    this.#guesses.delete(tick);
    if (guessed?.some(({ code }, seat) => code !== inputs[seat].code)) this.#rollBack(hooks);
    if (tick > this.#tick) this.#known.set(tick, inputs);
  }

  /** Skips to the confirmed state. */
  jump(hooks: UpdateHooks): void {
    this.#load();
    this.frontier = this.#tick;
    this.#isRolledBack = false;
    hooks.onJump?.();
  }

  runTo(target: number, guesser: Guesser, hooks: UpdateHooks): void {
    const isSound = this.#stepTo(Math.min(target, this.frontier), guesser, hooks);
    if (this.#isRolledBack) hooks.afterRollback?.();
    this.#isRolledBack = false;
    if (isSound) this.#stepTo(target, guesser, hooks);
    this.#events.settle(Math.min(this.#tick, this.#confirmed.tick));
  }

  #stepTo(target: number, guesser: Guesser, hooks: UpdateHooks): boolean {
    const { simulation } = this;
    while (this.#tick < target) {
      const tick = this.#tick + 1;
      const isRerun = tick <= this.frontier;
      if (!isRerun) guesser.prepare(tick);
      this.frontier = Math.max(this.frontier, tick);
      const inputs = this.#known.get(tick) ?? guesser.guess(tick);
      if (!this.#known.delete(tick)) this.#guesses.set(tick, inputs);
      this.#tick = tick;
      if (simulation.status !== 'playing') continue;
      try {
        simulation.step(...inputs);
      } catch (error) {
        if (!(error instanceof SystemError)) throw error;
        // It may fail only for a wrong guess. If the true input fails too, the confirmed run will say so.
        this.#load();
        return false;
      }
      simulation.selectEvents((type, payloads) => this.#events.select(tick, type, payloads));
      hooks.onTick?.(isRerun);
    }
    return true;
  }

  #rollBack(hooks: UpdateHooks): void {
    hooks.beforeRollback?.();
    this.#isRolledBack = true;
    this.#load();
  }

  #load(): void {
    this.#saved = this.#confirmed.saveState(this.#saved);
    this.simulation.loadState(this.#saved);
    this.#tick = this.#confirmed.tick;
    this.#events.undoAfter(this.#tick);
    this.#guesses.clear();
    this.#known.clear();
  }
}
