import { InputError, messageOf, SystemError } from './errors.ts';
import { type Carried, carryInto } from './game/carry.ts';
import type { Game, Stats } from './game/game.ts';
import { type PlayerInput, readInput, type TickInput } from './game/input.ts';
import { resolveSettings, type SettingValues } from './game/settings.ts';
import { checkSynchronous } from './game/synchronous.ts';
import type { System } from './game/system.ts';
import { RECORDING_LIMITS } from './recording/recording.ts';
import type { EventType } from './state/declarations.ts';
import { hashSnapshot } from './state/hash.ts';
import { findJsonProblem, frozenCopy, type Json } from './state/json.ts';
import { restoreSnapshot } from './state/restore.ts';
import { type SavedState, StateCopy } from './state/rollback.ts';
import { type Snapshot, takeSnapshot } from './state/snapshot.ts';
import type { Status } from './state/state.ts';
import { LiveWorld } from './world/live-world.ts';
import type { ReadonlyWorld } from './world/world.ts';

/** All that decides a game before its first input. */
export interface SimulationOptions<Chosen extends SettingValues = SettingValues> {
  /** A whole number from 0 to `MAX_SEED`. Default 0. */
  readonly seed?: number;
  /** The name of a preset, which `settings` then override. */
  readonly preset?: string;
  readonly settings?: Partial<Chosen>;
  /** The user's own content, as plain data. */
  readonly content?: Json;
  /** What an earlier run left in the resources that the game lists under `carry`. */
  readonly carried?: Carried;
}

/** Wraps each system's run, to time it or to look at the world around it. It must call `run` once. */
export type SystemWatcher = (system: System, run: () => void) => void;

/** One running game. */
export interface Simulation<
  Action extends string = string,
  Axis extends string = string,
  Chosen extends SettingValues = SettingValues,
  Figures extends Stats = Stats,
> {
  readonly game: Game<Action, Axis, Chosen, Figures>;
  readonly world: ReadonlyWorld;
  /** The value of every setting. */
  readonly settings: Chosen;
  /** How many ticks have run. */
  readonly tick: number;
  readonly status: Status;
  /**
   * Runs one tick, with one argument a player. It does nothing once the game has ended, and a turn-based game runs no
   * system in a tick without an action. Bad input throws an `InputError` and changes nothing. If a system throws, so
   * does this, with a `SystemError`, and the simulation refuses to go on or be saved until it is restored.
   */
  step(...inputs: readonly PlayerInput<Action, Axis>[]): void;
  stats(): Figures;
  text(): string;
  /** 16 hex digits that are equal for equal states, on any engine. */
  hash(): string;
  snapshot(): Snapshot;
  /** Takes on a snapshot from any simulation of the same game and settings. */
  restore(snapshot: Snapshot): void;
  /**
   * Copies the state for a rollback, much faster than `snapshot` since nothing is checked or converted. Given an earlier
   * result that is no longer needed, it fills and returns that one, and allocates no buffer.
   */
  saveState(reused?: SavedState): SavedState;
  /** Takes on a state that any simulation of the same game and settings saved. */
  loadState(saved: SavedState): void;
  /**
   * Replaces each kind of event of the last tick with those that `select` returns. After a rollback, this hides from
   * views the events that they have already shown.
   */
  selectEvents(select: (type: EventType, payloads: readonly object[]) => object[]): void;
  /** Sets the one watcher, or removes it. */
  watch(watcher: SystemWatcher | undefined): void;
}

/** Starts a game at tick 0. Throws an `InputError` that names a bad seed, preset, setting or content. */
export function createSimulation<
  Action extends string,
  Axis extends string,
  Chosen extends SettingValues,
  Figures extends Stats,
>(
  game: Game<Action, Axis, Chosen, Figures>,
  options: SimulationOptions<NoInfer<Chosen>> = {},
): Simulation<Action, Axis, Chosen, Figures> {
  return simulate(game, options).simulation;
}

/** A simulation that stands at a saved state, which the game's kits have brought in line with today's levels. */
export function resumeSimulation(game: Game, options: SimulationOptions, state: Snapshot): Simulation {
  const { simulation, world } = simulate(game, options);
  simulation.restore(state);
  for (const kit of game.kits) kit.onOpen?.(world);
  world.beginTick([]);
  world.state.settle();
  return simulation;
}

function simulate<Action extends string, Axis extends string, Chosen extends SettingValues, Figures extends Stats>(
  game: Game<Action, Axis, Chosen, Figures>,
  options: SimulationOptions<Chosen>,
): { simulation: Simulation<Action, Axis, Chosen, Figures>; world: LiveWorld } {
  const settings = resolveSettings(game.settings, options);
  const world = new LiveWorld(game, { seed: options.seed ?? 0, settings, content: readContent(game, options.content) });
  const { state, players } = world;
  if (!(players >= 1 && players <= RECORDING_LIMITS.players)) {
    throw new RangeError(`A game has from 1 to ${RECORDING_LIMITS.players} players, not ${players}.`);
  }
  let failure: SystemError | undefined;
  let watcher: SystemWatcher | undefined;

  function refuseIfFailed(): void {
    if (failure) throw new Error(`Restore this simulation first. ${failure.message}`, { cause: failure });
  }

  function snapshot(): Snapshot {
    refuseIfFailed();
    return takeSnapshot(state);
  }

  function checked(saved: SavedState): StateCopy {
    if (saved instanceof StateCopy && saved.fits(game, world.capacity)) return saved;
    throw new InputError('That is no result of saveState for this game and these settings.');
  }

  /** Forgets the events and the failure of a tick that has been replaced. */
  function resume(): void {
    world.beginTick([]);
    failure = undefined;
  }

  function runSystem(system: System): void {
    try {
      if (watcher) watcher(system, () => checkSynchronous(system.run(world), 'It'));
      else checkSynchronous(system.run(world), 'It');
    } catch (error) {
      failure = new SystemError(system.name, state.tick, error);
      throw failure;
    }
  }

  function step(...given: readonly PlayerInput[]): void {
    refuseIfFailed();
    if (given.length > players) {
      throw new InputError(`Got input for ${given.length} players, but this game has ${players}.`);
    }
    const inputs: TickInput[] = given.map((input) => readInput(input, game.actions, game.input));
    world.beginTick(inputs);
    if (state.status !== 'playing') return;
    // A test may have changed the world between ticks.
    state.settle();
    state.tick++;
    if (game.clock === 'turns' && inputs.every(({ actions }) => actions.length === 0)) return;
    for (const system of game.systems) runSystem(system);
    state.settle();
  }

  carryInto(world, game, options.carried);
  checkSynchronous(game.setup(world), 'The setup');
  state.settle();

  const simulation: Simulation<Action, Axis, Chosen, Figures> = {
    game,
    world,
    settings,
    get tick(): number {
      return state.tick;
    },
    get status(): Status {
      return state.status;
    },
    step,
    snapshot,
    stats: () => game.stats(world),
    text: () => game.text(world),
    hash: () => hashSnapshot(snapshot()),
    restore(saved): void {
      restoreSnapshot(state, saved);
      resume();
    },
    saveState(reused): SavedState {
      refuseIfFailed();
      const copy = reused ? checked(reused) : new StateCopy(game, world.capacity);
      copy.save(state);
      return copy;
    },
    loadState(saved): void {
      checked(saved).load(state);
      resume();
    },
    selectEvents: (select) => world.selectEvents(select),
    watch(next): void {
      watcher = next;
    },
  };
  return { simulation, world };
}

function readContent(game: Game, content: Json | undefined): unknown {
  if (content === undefined) return undefined;
  if (!game.content) throw new InputError(`The game "${game.id}" takes no content of a user's own.`);
  const problem = findJsonProblem(content, 'content');
  if (problem) throw new InputError(`Content must be plain data that survives a JSON file, but ${problem}.`);
  try {
    return game.content.parse(frozenCopy(content));
  } catch (error) {
    throw new InputError(`The content does not fit this game. ${messageOf(error)}`, { cause: error });
  }
}
