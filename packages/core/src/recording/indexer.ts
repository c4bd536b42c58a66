import type { Game } from '../game/game.ts';
import type { SettingValues } from '../game/settings.ts';
import type { Keyframes } from './keyframes.ts';
import type { Origin } from './origin.ts';
import { type Divergence, firstTickOf, type Segment } from './recording.ts';
import { replaySegment } from './replay.ts';

/** History that no longer plays back: the ticks after `divergence.from`, up to the end of its segment. */
export interface Gap {
  readonly divergence: Divergence;
  readonly end: number;
}

/** The history that came with a file. */
export interface Past {
  readonly segments: readonly Segment[];
  /** With the run's own settings, since those are what its simulation replays the history under. */
  readonly origin: Origin & { readonly settings: SettingValues };
}

/** Replays a file's history a checkpoint at a time, to fill in keyframes and to find what no longer plays back. */
export class Indexer {
  readonly gaps: Gap[] = [];
  readonly #game: Game;
  readonly #past: Past;
  readonly #steps: Generator<void>;
  /** All of the past up to this tick has been looked at. */
  #reached = -1;
  readonly #end: number;

  constructor(game: Game, past: Past, keyframes: Keyframes) {
    const last = past.segments.at(-1);
    this.#game = game;
    this.#past = past;
    this.#end = last ? firstTickOf(last) + last.ticks : -1;
    this.#steps = this.#index(keyframes);
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#reached >= this.#end ? 1 : (this.#reached + 1) / (this.#end + 1);
  }

  /** Whether a tick can be sought without more indexing. */
  covers(tick: number): boolean {
    return tick <= this.#reached || tick >= this.#end;
  }

  step(): void {
    if (this.#steps.next().done) this.#reached = this.#end;
  }

  gapAt(tick: number): Gap | undefined {
    return this.gaps.find(({ divergence, end }) => divergence.from <= tick && tick < end);
  }

  /** The indexer for a copy of the run that ends at a tick, which has been sought. */
  upTo(lastTick: number, keyframes: Keyframes): Indexer {
    if (lastTick >= this.#end && this.progress < 1) return new Indexer(this.#game, this.#past, keyframes);
    const finished = new Indexer(this.#game, { ...this.#past, segments: [] }, keyframes);
    finished.gaps.push(...this.gaps.filter(({ end }) => end <= lastTick));
    return finished;
  }

  *#index(keyframes: Keyframes): Generator<void> {
    const { segments, origin } = this.#past;
    for (const segment of segments) {
      const first = firstTickOf(segment);
      const end = first + segment.ticks;
      const replay = replaySegment(this.#game, segment, origin);
      let result = replay.next();
      for (; !result.done; result = replay.next()) {
        const { tick } = result.value;
        // The state at the end belongs to the next segment, or is the one that the file was opened at.
        if (tick === end) continue;
        if (tick === first) keyframes.pin(result.value);
        else keyframes.offer(result.value);
        this.#reached = tick;
        yield;
      }
      if (result.value) this.gaps.push({ divergence: result.value, end });
    }
  }
}
