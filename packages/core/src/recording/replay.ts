import { messageOf } from '../errors.ts';
import type { Game } from '../game/game.ts';
import type { PlayerInput } from '../game/input.ts';
import { createSimulation, type Simulation } from '../simulation.ts';
import { hashSnapshot } from '../state/hash.ts';
import type { Json } from '../state/json.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { InputLog } from './input-log.ts';
import { type Divergence, firstTickOf, type Segment } from './recording.ts';
import { declaredSettings } from './upgrade.ts';

/** Plays a segment under today's rules. Yields the state at each checkpoint that matches, and stops where one does not. */
export function* replaySegment(
  game: Game,
  segment: Segment,
  origin: { readonly seed: number; readonly content?: Json },
): Generator<Snapshot, Divergence | undefined> {
  const { start, checkpoints, rulesVersion } = segment;
  const firstTick = firstTickOf(segment);
  const log = new InputLog(game, segment.inputs, segment.ticks);
  let simulation: Simulation | undefined;
  let from = firstTick;

  for (const [to, hash] of checkpoints) {
    let snapshot: Snapshot | undefined;
    let cause = rulesVersion === game.version ? '' : ` It was played under version ${rulesVersion} of the rules.`;
    try {
      if (!simulation) {
        const seed = 'seed' in start ? start.seed : origin.seed;
        simulation = createSimulation(game, { ...origin, seed, settings: declaredSettings(game, segment.settings) });
        if ('state' in start) simulation.restore(start.state);
      }
      for (let tick = from; tick < to; tick++) simulation.step(...log.at(tick - firstTick));
      snapshot = simulation.snapshot();
    } catch (error) {
      cause += ` ${messageOf(error)}`;
    }
    if (!snapshot || hashSnapshot(snapshot) !== hash) {
      const where = from === to ? `at tick ${to}` : `between ticks ${from} and ${to}`;
      return { from, to, message: `The history stops matching ${where}.${cause}` };
    }
    yield snapshot;
    from = to;
  }
  return undefined;
}

/** Runs a tick that failed before. It checks the state after each system, so that one that leaves NaN is named too. */
export function retryTick(simulation: Simulation, inputs: readonly PlayerInput[]): void {
  const before = simulation.snapshot();
  simulation.step(...inputs);
  try {
    simulation.snapshot();
  } catch {
    simulation.restore(before);
    simulation.watch((_, run) => {
      run();
      simulation.snapshot();
    });
    try {
      simulation.step(...inputs);
    } finally {
      simulation.watch(undefined);
    }
  }
}

/** The seed that a history began with. One that began with a state has none, and any seed serves to build its world. */
export function seedOf(segments: readonly Pick<Segment, 'start'>[]): number {
  const [{ start }] = segments;
  return 'seed' in start ? start.seed : 0;
}
