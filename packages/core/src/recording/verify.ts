import { SystemError } from '../errors.ts';
import type { Game } from '../game/game.ts';
import { createSimulation } from '../simulation.ts';
import { hashSnapshot } from '../state/hash.ts';
import { originOf } from './origin.ts';
import type { Divergence, Recording } from './recording.ts';
import { replaySegment, retryTick } from './replay.ts';
import { checkOwner, upgradedSave } from './upgrade.ts';

/** What playing a recording back showed. With neither `divergence` nor `error`, all is well. */
export interface Verdict {
  /** The recording's last tick. */
  readonly tick: number;
  /** The hash of its last state. */
  readonly hash: string;
  /** Where its history first stops matching. */
  readonly divergence?: Divergence;
  /** Set if it records a failed tick, and that tick still fails. */
  readonly error?: SystemError;
}

/** Plays a whole recording back and compares every checkpoint. Throws an `InputError` for another game's recording. */
export function verifyRecording(game: Game, recording: Recording): Verdict {
  checkOwner(game, recording);
  const hash = hashSnapshot(recording.state);
  const { tick } = recording.state;
  return { tick, hash, divergence: findDivergence(game, recording, hash), error: retryFailure(game, recording) };
}

function findDivergence(game: Game, recording: Recording, hash: string): Divergence | undefined {
  const { segments, state } = recording;
  const origin = originOf(game, recording);
  for (const segment of segments) {
    const replay = replaySegment(game, segment, origin);
    let result = replay.next();
    while (!result.done) result = replay.next();
    if (result.value) return result.value;
  }
  if (segments.at(-1)?.checkpoints.at(-1)?.[1] === hash) return undefined;
  const message = `The saved state is not the one that the history leads to at tick ${state.tick}.`;
  return { from: state.tick, to: state.tick, message };
}

function retryFailure(game: Game, recording: Recording): SystemError | undefined {
  if (!recording.failure) return undefined;
  const { state, settings } = upgradedSave(game, recording);
  const simulation = createSimulation(game, { ...originOf(game, recording), settings });
  simulation.restore(state);
  try {
    retryTick(simulation, recording.failure.inputs);
    return undefined;
  } catch (error) {
    if (error instanceof SystemError) return error;
    throw error;
  }
}
