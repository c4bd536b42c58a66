import { InputError } from '../errors.ts';
import type { Game } from '../game/game.ts';
import type { PlayerInput } from '../game/input.ts';
import { createSimulation, type Simulation, type SimulationOptions } from '../simulation.ts';
import { hashSnapshot } from '../state/hash.ts';
import { damaged } from './file.ts';
import { History } from './history.ts';
import { Indexer } from './indexer.ts';
import { Keyframes } from './keyframes.ts';
import { carriedPart, originOf } from './origin.ts';
import { checkpointSpacing, RecordedRun } from './recorded-run.ts';
import type { Divergence, Failure, Recording } from './recording.ts';
import { checkOwner, declaredSettings, declaredState, upgradedSave } from './upgrade.ts';

const DEFAULT_KEYFRAME_BYTES = 72 * 1024 * 1024;

/** A simulation together with its history: it records what is played, and can go back to any tick of it. */
export interface Run {
  /** Stands at the tick that was last played or sought. Look at it freely, but move it only through the run. */
  readonly simulation: Simulation;
  /** What starts this same game again. */
  readonly origin: SimulationOptions & { readonly seed: number };
  readonly firstTick: number;
  readonly lastTick: number;
  /** Whether play was ever taken up again from an earlier tick. */
  readonly rewound: boolean;
  /** Set while the tick after the last one is known to fail. */
  readonly failure: Failure | undefined;
  /** How much of a file's history `index` has been through, from 0 to 1. */
  readonly indexed: number;
  /** Where indexing found that history no longer plays back. Seeking and playback skip what follows in that segment. */
  readonly divergences: readonly Divergence[];

  /**
   * Plays and records one tick, after the last. If a system fails, the run goes back to its last good state, notes the
   * `failure` and throws the `SystemError`.
   */
  step(...inputs: readonly PlayerInput[]): void;
  /** Plays the next recorded tick, with its events. Returns false at the last tick. */
  advance(): boolean;
  /** Goes to a tick, or the nearest one that history can reach. It indexes as much as it has to. NaN is refused. */
  seek(tick: number): void;
  /** Indexes one more checkpoint of a file's history. Call it in idle time, or never. */
  index(): void;
  /** A copy that ends at the present tick, to play on from there. This run stays as it is. */
  fork(): Run;
  /**
   * The whole run, whichever tick it stands at, less any `droppedTicks` that a file has no room for. It never moves the
   * run: if NaN has got into the state, the recording ends before that with a `failure`.
   */
  recording(): Recording;
}

/** Options of `startRun` and `openRun`. */
export interface RunOptions {
  /** The memory for keyframes. Beyond it they are thinned out, and seeks take longer. Default 72 MB. */
  readonly keyframeBytes?: number;
}

/** Starts a game and records it. */
export function startRun(game: Game, options: SimulationOptions & RunOptions = {}): Run {
  const { seed = 0, content } = options;
  const simulation = createSimulation(game, options);
  const history = new History(game, []);
  history.begin(simulation, { seed });
  const keyframes = createKeyframes(simulation, options);
  const origin = { seed, settings: simulation.settings, content, ...carriedPart(game, options.carried) };
  const indexer = new Indexer(game, { segments: [], origin }, keyframes);
  return new RecordedRun({ simulation, origin, history, keyframes, indexer, rewound: false });
}

/**
 * Opens a recording at its last tick, without replaying it. Throws an `InputError` if it does not fit the game.
 * `edited` is for rules that changed without a new version, as in a hot reload: state that they no longer declare is
 * dropped.
 */
export function openRun(
  game: Game,
  recording: Recording,
  options: RunOptions & { readonly edited?: boolean } = {},
): Run {
  checkOwner(game, recording);
  const { segments, rewound, failure } = recording;
  const savedHash = hashSnapshot(recording.state);
  if (savedHash !== segments.at(-1)?.checkpoints.at(-1)?.[1]) throw damaged('Its state does not match its own hash.');

  const save = upgradedSave(game, recording);
  const recorded = originOf(game, recording);
  const settings = options.edited ? declaredSettings(game, save.settings) : save.settings;
  const simulation = createSimulation(game, { ...recorded, settings });
  simulation.restore(options.edited ? declaredState(game, save.state) : save.state);

  const history = new History(game, segments);
  if (options.edited || !history.suits(simulation) || simulation.hash() !== savedHash) {
    history.begin(simulation, { state: simulation.snapshot() });
  }
  const keyframes = createKeyframes(simulation, options);
  const origin = { ...recorded, settings: simulation.settings };
  const indexer = new Indexer(game, { segments, origin }, keyframes);
  return new RecordedRun({ simulation, origin, history, keyframes, indexer, rewound, failure });
}

function createKeyframes(simulation: Simulation, { keyframeBytes = DEFAULT_KEYFRAME_BYTES }: RunOptions): Keyframes {
  if (!(keyframeBytes >= 0)) throw new InputError(`keyframeBytes must be a number from 0, not ${keyframeBytes}.`);
  const keyframes = new Keyframes(checkpointSpacing(simulation.game), keyframeBytes);
  keyframes.pin(simulation.snapshot());
  return keyframes;
}
