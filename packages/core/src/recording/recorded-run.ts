import { messageOf, SystemError } from '../errors.ts';
import type { Game } from '../game/game.ts';
import { type PlayerInput, TickInput } from '../game/input.ts';
import { createSimulation, type Simulation } from '../simulation.ts';
import { hashSnapshot } from '../state/hash.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { History } from './history.ts';
import type { Indexer } from './indexer.ts';
import type { Keyframes } from './keyframes.ts';
import { type Divergence, type Failure, FORMAT_VERSION, type Recording } from './recording.ts';
import { retryTick } from './replay.ts';
import type { Run } from './run.ts';

/** Ticks from one checkpoint, and keyframe, to the next. A seek replays fewer than this. */
export function checkpointSpacing({ clock }: Game): number {
  return clock === 'turns' ? 10 : 60;
}

interface Parts extends Pick<Run, 'simulation' | 'origin' | 'rewound'> {
  readonly history: History;
  readonly keyframes: Keyframes;
  readonly indexer: Indexer;
  readonly failure?: Failure;
}

export class RecordedRun implements Run {
  readonly simulation: Simulation;
  readonly origin: Run['origin'];
  readonly rewound: boolean;
  failure: Failure | undefined;
  readonly #keyframes: Keyframes;
  readonly #indexer: Indexer;
  #history: History;
  /** The state at the last tick, kept while the simulation stands elsewhere. */
  #head: Snapshot | undefined;

  constructor(parts: Parts) {
    this.simulation = parts.simulation;
    this.origin = parts.origin;
    this.rewound = parts.rewound;
    this.failure = parts.failure;
    this.#history = parts.history;
    this.#keyframes = parts.keyframes;
    this.#indexer = parts.indexer;
  }

  get firstTick(): number {
    return this.#history.firstTick;
  }

  get lastTick(): number {
    return this.#history.lastTick;
  }

  get indexed(): number {
    return this.#indexer.progress;
  }

  get divergences(): readonly Divergence[] {
    return this.#indexer.gaps.map(({ divergence }) => divergence);
  }

  step(...inputs: readonly PlayerInput[]): void {
    const { simulation } = this;
    if (simulation.tick !== this.lastTick) {
      throw new Error(`This run stands at tick ${simulation.tick} of ${this.lastTick}. Fork it to play on from here.`);
    }
    try {
      simulation.step(...inputs);
    } catch (error) {
      if (!(error instanceof SystemError)) throw error;
      throw this.#fallBack() ?? this.#fail(error, inputs);
    }
    if (simulation.tick === this.lastTick) return;
    this.#history.append(inputs);
    this.#head = undefined;
    this.failure = undefined;
    if (simulation.tick % checkpointSpacing(simulation.game) === 0) this.#checkpoint();
  }

  advance(): boolean {
    const { tick } = this.simulation;
    if (tick >= this.lastTick) return false;
    if (!this.#indexer.covers(tick + 1)) this.#indexThrough(tick + 1);
    const isBroken = this.#indexer.gapAt(tick) !== undefined;
    if (!isBroken) this.simulation.step(...this.#history.inputsAfter(tick));
    if (isBroken || this.#history.startsSegment(tick + 1)) this.#jumpTo(this.#keyframes.after(tick) ?? this.lastTick);
    return true;
  }

  seek(wanted: number): void {
    const { simulation } = this;
    const tick = Math.max(this.firstTick, Math.min(Math.round(wanted), this.lastTick));
    if (tick === simulation.tick) return;
    this.#head ??= this.#lastGoodState();
    if (tick >= this.lastTick) {
      simulation.restore(this.#head);
      return;
    }
    this.#indexThrough(tick);
    const keyframe = this.#keyframes.before(tick);
    if (simulation.tick < keyframe || simulation.tick > tick) this.#jumpTo(keyframe);
    while (simulation.tick < tick && !this.#indexer.gapAt(simulation.tick) && !this.#isCutOff(simulation.tick + 1)) {
      this.advance();
    }
  }

  index(): void {
    this.#indexer.step();
  }

  fork(): Run {
    const { game } = this.simulation;
    const state = this.simulation.snapshot();
    const simulation = createSimulation(game, this.origin);
    simulation.restore(state);
    const history = new History(game, this.#history.upTo(state.tick, hashSnapshot(state)));
    if (history.rulesVersion !== game.version) history.begin(simulation, { state });
    const keyframes = this.#keyframes.upTo(state.tick);
    if (history.startsSegment(state.tick)) keyframes.pin(state);
    const indexer = this.#indexer.upTo(state.tick, keyframes);
    const rewound = this.rewound || state.tick < this.lastTick;
    return new RecordedRun({ simulation, origin: this.origin, history, keyframes, indexer, rewound });
  }

  recording(): Recording {
    const state = this.#head ?? this.#lastGoodState();
    const { content } = this.origin;
    return {
      format: 'tickloom',
      formatVersion: FORMAT_VERSION,
      game: this.simulation.game.id,
      ...(content !== undefined && { content }),
      rewound: this.rewound,
      state,
      segments: this.#history.upTo(state.tick, hashSnapshot(state)),
      ...(this.failure && { failure: this.failure }),
    };
  }

  /** Whether a segment starts here whose first state today's rules cannot open. */
  #isCutOff(tick: number): boolean {
    return this.#history.startsSegment(tick) && !this.#keyframes.has(tick);
  }

  #indexThrough(tick: number): void {
    while (!this.#indexer.covers(tick)) this.#indexer.step();
  }

  #jumpTo(tick: number): void {
    this.simulation.restore(tick === this.lastTick && this.#head ? this.#head : this.#keyframes.load(tick));
  }

  #checkpoint(): void {
    const { lastTick } = this;
    const state = this.#lastGoodState();
    if (state.tick < lastTick && this.failure) {
      throw new SystemError(this.failure.system, this.failure.tick, new Error(this.failure.message));
    }
    this.#history.checkpoint(hashSnapshot(state));
    this.#keyframes.offer(state);
  }

  /** The state at the last tick. If NaN got into it, the run is first cut back to just before that happened. */
  #lastGoodState(): Snapshot {
    try {
      return this.simulation.snapshot();
    } catch {
      this.#fallBack();
      return this.simulation.snapshot();
    }
  }

  /** Rebuilds the last tick from the last keyframe. If a tick on the way fails, ends the run before it and says why. */
  #fallBack(): SystemError | undefined {
    const { simulation, lastTick } = this;
    simulation.restore(this.#keyframes.load(this.#keyframes.before(lastTick)));
    for (let tick = simulation.tick; tick < lastTick; tick++) {
      const state = simulation.snapshot();
      const inputs = this.#history.inputsAfter(tick);
      try {
        retryTick(simulation, inputs);
      } catch (error) {
        if (!(error instanceof SystemError)) throw error;
        simulation.restore(state);
        this.#history = new History(simulation.game, this.#history.upTo(tick, hashSnapshot(state)));
        return this.#fail(error, inputs);
      }
    }
    return undefined;
  }

  #fail(error: SystemError, given: readonly PlayerInput[]): SystemError {
    const inputs = given.map((input) => new TickInput(input)).map(({ actions, axes }) => ({ actions, axes }));
    this.failure = { tick: error.tick, system: error.system, message: messageOf(error.cause), inputs };
    return error;
  }
}
