import {
  autoplay,
  createSimulation,
  type Game,
  openRun,
  type PlayerInput,
  type Run,
  readRecording,
  type Simulation,
  type SimulationOptions,
  type Snapshot,
  startRun,
  verifyRecording,
  writeRecording,
} from '@tickloom/core';
import { describeDifference, sharingColumns } from './difference.ts';

/** A prime, so that restores do not fall in step with a game's own periods. */
const TICKS_BETWEEN_RESTORES = 37;
const TURNS_BETWEEN_RESTORES = 3;

/** Options of `checkGame`. */
export interface CheckOptions extends Omit<SimulationOptions, 'seed'> {
  /** Default 1, 2 and 3. */
  readonly seeds?: readonly number[];
  /** How long to play each seed, unless the game ends sooner. Default 400. */
  readonly ticks?: number;
  /** Who plays. A bot gets further into most games. Default 'random'. */
  readonly input?: 'random' | 'bot';
}

/** The input of each tick, and the state after setup and after each system's every run. */
interface Trace {
  readonly inputs: PlayerInput[][];
  readonly states: Snapshot[];
}

/**
 * Checks that a game is nothing but its seed and its inputs, and throws an error that names the first tick, system and
 * field if it is not. Each seed is played twice. The second time, another world runs beside it, stats, text and bot
 * look at it, and it is saved to a file and opened in a fresh world again and again.
 */
export function checkGame(game: Game, options: CheckOptions = {}): void {
  for (const seed of options.seeds ?? [1, 2, 3]) {
    const start = { ...options, seed };
    const run = playAgain(game, start, trace(game, start));
    const { divergence } = verifyRecording(game, readRecording(writeRecording(run.recording())));
    if (divergence)
      throw new Error(`The recording of ${game.id} with seed ${seed} does not play back. ${divergence.message}`);
  }
}

function trace(game: Game, start: CheckOptions & { seed: number }): Trace {
  const { seed, ticks = 400, input = 'random' } = start;
  const simulation = createSimulation(game, start);
  const next = autoplay(simulation, input, seed);
  const inputs: PlayerInput[][] = [];
  const states = [simulation.snapshot()];
  simulation.watch((_, run) => {
    run();
    states.push(sharingColumns(states[states.length - 1], simulation.snapshot()));
  });
  while (inputs.length < ticks && simulation.status === 'playing') {
    inputs.push(next());
    simulation.step(...inputs[inputs.length - 1]);
  }
  return { inputs, states };
}

function playAgain(game: Game, start: CheckOptions & { seed: number }, { inputs, states }: Trace): Run {
  const neighbour = createSimulation(game, start);
  const nextForNeighbour = autoplay(neighbour, 'random', start.seed + 1);
  let run = startRun(game, start);
  let compared = 0;
  let finding: string | undefined;

  function compare(simulation: Simulation, where: string): void {
    if (finding) return;
    const difference = describeDifference(states[compared++], simulation.snapshot());
    if (difference) finding = `in tick ${simulation.tick}, ${where}: ${difference}`;
  }

  compare(run.simulation, 'after setup');
  for (let tick = 0; tick < inputs.length && !finding; tick++) {
    if (tick % (game.clock === 'turns' ? TURNS_BETWEEN_RESTORES : TICKS_BETWEEN_RESTORES) === 0) {
      run = openRun(game, readRecording(writeRecording(run.recording())));
      lookAt(run.simulation);
    }
    const { simulation } = run;
    simulation.watch((system, runSystem) => {
      runSystem();
      compare(simulation, `after the system "${system.name}"`);
    });
    run.step(...inputs[tick]);
    neighbour.step(...nextForNeighbour());
  }
  if (!finding) return run;
  throw new Error(
    `The same inputs gave two different games of ${game.id} with seed ${start.seed}. They first differ ${finding}. ` +
      'Keep all state in components and resources, and roll only world.dice.',
  );
}

function lookAt(simulation: Simulation): void {
  simulation.stats();
  simulation.text();
  if (simulation.game.bot && simulation.status === 'playing') autoplay(simulation, 'bot')();
}
