import { SystemError } from '../errors.ts';
import type { Game } from '../game/game.ts';
import { checkSynchronous } from '../game/synchronous.ts';
import type { System } from '../game/system.ts';
import type { LiveWorld } from '../world/live-world.ts';
import { type Group, scheduleOf } from './schedule.ts';

/** Wraps each system's run, to time it or to look at the world around it. It must call `run` once. */
export type SystemWatcher = (system: System, run: () => void) => void;

/** Runs a game's schedule on one world. Whatever a system throws comes out as a `SystemError`. */
export class Ticker {
  /** It sees the systems that the game lists, and not the timers and changes of state between them. */
  watcher: SystemWatcher | undefined;
  readonly #schedule: Group;
  readonly #transitions: readonly System[];
  readonly #world: LiveWorld;
  readonly #counted = new Set<System>();

  constructor(game: Game, world: LiveWorld) {
    this.#schedule = scheduleOf(game);
    this.#transitions = game.transitions;
    this.#world = world;
  }

  tick(): void {
    if (this.#counted.size > 0) this.#counted.clear();
    // A test or a migration may have set a state between ticks.
    this.changeStates();
    this.#runGroup(this.#schedule);
    this.changeStates();
  }

  changeStates(): void {
    for (const transition of this.#transitions) this.#run(transition, undefined);
  }

  #runGroup({ timers, steps }: Group): void {
    for (const count of timers) {
      if (!this.#counted.has(count)) this.#run(count, undefined);
      this.#counted.add(count);
    }
    for (const step of steps) {
      if (!('steps' in step)) this.#run(step, this.watcher);
      else if (this.#isAwake(step)) this.#runGroup(step);
    }
  }

  #isAwake({ kit }: Group): boolean {
    try {
      return !kit?.condition || kit.condition(this.#world);
    } catch (error) {
      const members = kit?.systems.map(({ name }) => name).join(', ');
      throw new SystemError(`when(${members})`, this.#world.tick, error);
    }
  }

  #run(system: System, watcher: SystemWatcher | undefined): void {
    const world = this.#world;
    world.state.stretches.present++;
    try {
      if (watcher) watcher(system, () => checkSynchronous(system.run(world), 'It'));
      else checkSynchronous(system.run(world), 'It');
    } catch (error) {
      throw new SystemError(system.name, world.tick, error);
    }
  }
}
