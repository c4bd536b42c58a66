import type { PlayerInput } from '../game/input.ts';
import type { Simulation, SimulationOptions } from '../simulation.ts';
import type { Divergence, Failure, Recording } from './recording.ts';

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
