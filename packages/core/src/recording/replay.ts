import { messageOf } from '../errors.ts';
import type { Game } from '../game/game.ts';
import type { PlayerInput } from '../game/input.ts';
import type { SettingValues } from '../game/settings.ts';
import { createSimulation, type Simulation } from '../simulation.ts';
import { hashSnapshot } from '../state/hash.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { InputLog } from './input-log.ts';
import type { Origin } from './origin.ts';
import { type Divergence, firstTickOf, type Segment } from './recording.ts';
import { changedSettings, declaredSettings } from './upgrade.ts';

/**
 * Plays a segment under today's rules, with its own settings unless `origin` has others. Yields the state at each
 * checkpoint that matches, and stops where one does not.
 */
export function* replaySegment(
  game: Game,
  segment: Segment,
  origin: Origin & { readonly settings?: SettingValues },
): Generator<Snapshot, Divergence | undefined> {
  const { start, checkpoints } = segment;
  const { settings = declaredSettings(game, segment.settings) } = origin;
  const firstTick = firstTickOf(segment);
  const log = new InputLog(game, segment.inputs, segment.ticks);
  let simulation: Simulation | undefined;
  let from = firstTick;

  for (const [to, hash] of checkpoints) {
    let snapshot: Snapshot | undefined;
    let cause = '';
    try {
      if (!simulation) {
        const seed = 'seed' in start ? start.seed : origin.seed;
        simulation = createSimulation(game, { ...origin, seed, settings });
        if ('state' in start) simulation.restore(start.state);
      }
      for (let tick = from; tick < to; tick++) simulation.step(...log.at(tick - firstTick));
      snapshot = simulation.snapshot();
    } catch (error) {
      cause = ` ${messageOf(error)}`;
    }
    if (!snapshot || hashSnapshot(snapshot) !== hash) {
      const where = from === to ? `at tick ${to}` : `between ticks ${from} and ${to}`;
      return {
        from,
        to,
        message: `The history stops matching ${where}.${describeChanges(game, segment, settings)}${cause}`,
      };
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

/** Sentences, each after a space, on how a segment was played otherwise than it is being replayed. */
function describeChanges(game: Game, segment: Segment, settings: SettingValues): string {
  const { rulesVersion } = segment;
  const rules = rulesVersion === game.version ? '' : ` It was played under version ${rulesVersion} of the rules.`;
  const values = changedSettings(segment, settings).map(
    (key) =>
      ` The setting "${key}" was ${JSON.stringify(segment.settings[key])}, and is now ${JSON.stringify(settings[key])}.`,
  );
  return rules + values.join('');
}
