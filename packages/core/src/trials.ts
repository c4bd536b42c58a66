import { type Dice, MAX_SEED } from './dice.ts';
import type { Trial } from './game/game.ts';
import type { Simulation } from './simulation.ts';

/** The copies of a game that one bot tries moves in. Making a world costs far more than refilling one, so they are reused. */
export class Trials<Action extends string, Axis extends string> {
  readonly #dice: Dice;
  readonly #copies: Simulation<Action, Axis>[] = [];
  #inUse = 0;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  fork(original: Simulation<Action, Axis>): Trial<Action, Axis> {
    const copy = original.fork({ seed: this.#dice.integer(0, MAX_SEED), reused: this.#copies[this.#inUse] });
    this.#copies[this.#inUse++] = copy;
    return { world: copy.world, step: copy.step, stats: copy.stats, fork: () => this.fork(copy) };
  }

  /** Ends all trials so far. */
  takeBack(): void {
    this.#inUse = 0;
  }
}
