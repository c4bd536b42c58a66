import { type Game, InputError, openRun, type Recording, type Run, readRecording, startRun } from '@tickloom/core';
import { type MatchHistory, ROOM_LIMITS } from '@tickloom/relay/protocol';
import { readSetup } from '../setup.ts';

/** Opens a match where its frames begin. Throws if it does not fit the game, or is not the state that was agreed. */
export function openHistory(game: Game, { setup, seed, base }: MatchHistory): Run {
  const options = { ...readSetup(game, setup), seed };
  if (!base) return startRun(game, options);
  const run = openRun(game, readRecording(base.recording));
  const { simulation } = run;
  const isSameGame = Object.entries(options.settings).every(([key, value]) => simulation.settings[key] === value);
  if (isSameGame && simulation.tick === base.tick && simulation.hash() === base.hash) return run;
  throw new InputError('The shared recording is not the one that the players agreed on.');
}

/**
 * The text of a run's recording up to a tick, and the hash there. One that is too large to send is cut to its last
 * state, and there is none if that is too large as well.
 */
export function recordUpTo(run: Run, tick: number): { recording: string; hash: string } | undefined {
  const present = run.simulation.tick;
  run.seek(tick);
  const whole: Recording = { ...run.fork().recording(), rewound: false };
  const hash = run.simulation.hash();
  run.seek(present);

  const { state, segments } = whole;
  const last = { ...segments[segments.length - 1], start: { state }, ticks: 0, inputs: [], commands: undefined };
  const cut: Recording = {
    ...whole,
    seed: run.origin.seed,
    droppedTicks: state.tick,
    segments: [{ ...last, checkpoints: [[state.tick, hash]] }],
  };
  const recording = [whole, cut]
    .map((data) => JSON.stringify(data))
    .find(({ length }) => length <= ROOM_LIMITS.recording);
  return recording === undefined ? undefined : { recording, hash };
}
