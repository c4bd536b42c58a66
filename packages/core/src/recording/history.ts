import type { Game } from '../game/game.ts';
import type { PlayerInput } from '../game/input.ts';
import type { Simulation } from '../simulation.ts';
import { InputLog } from './input-log.ts';
import { type Checkpoint, firstTickOf, type Segment } from './recording.ts';

interface OpenSegment extends Omit<Segment, 'ticks' | 'inputs' | 'checkpoints'> {
  readonly log: InputLog;
  readonly checkpoints: Checkpoint[];
}

/** The segments of a run, the last of which can grow. */
export class History {
  readonly #game: Game;
  readonly #segments: OpenSegment[];

  constructor(game: Game, segments: readonly Segment[]) {
    this.#game = game;
    this.#segments = segments.map(({ rulesVersion, settings, start, ticks, inputs, checkpoints }) => ({
      rulesVersion,
      settings,
      start,
      log: new InputLog(game, inputs, ticks),
      checkpoints: [...checkpoints],
    }));
  }

  get firstTick(): number {
    return firstTickOf(this.#segments[0]);
  }

  get lastTick(): number {
    return firstTickOf(this.#last) + this.#last.log.ticks;
  }

  get rulesVersion(): number {
    return this.#last.rulesVersion;
  }

  get #last(): OpenSegment {
    return this.#segments[this.#segments.length - 1];
  }

  /** Starts a segment where a simulation stands. */
  begin(simulation: Simulation, start: Segment['start']): void {
    const { settings, tick } = simulation;
    const log = new InputLog(this.#game, [], 0);
    this.#segments.push({
      rulesVersion: this.#game.version,
      settings,
      start,
      log,
      checkpoints: [[tick, simulation.hash()]],
    });
  }

  append(inputs: readonly PlayerInput[]): void {
    this.#last.log.append(inputs);
  }

  checkpoint(hash: string): void {
    this.#last.checkpoints.push([this.lastTick, hash]);
  }

  /** The input that leads on from a tick. */
  inputsAfter(tick: number): PlayerInput[] {
    const segment = this.#segments.reduce((found, next) => (firstTickOf(next) <= tick ? next : found));
    return segment.log.at(tick - firstTickOf(segment));
  }

  startsSegment(tick: number): boolean {
    return this.#segments.some((segment) => firstTickOf(segment) === tick);
  }

  /** The history up to a tick, at which the state has the given hash, as a file holds it. */
  upTo(lastTick: number, hash: string): Segment[] {
    const kept = this.#segments.filter((segment) => firstTickOf(segment) <= lastTick);
    return kept.map(({ log, checkpoints, ...segment }, index) => {
      const ticks = Math.min(log.ticks, lastTick - firstTickOf(segment));
      const closed: Checkpoint[] = [...checkpoints.filter(([tick]) => tick < lastTick), [lastTick, hash]];
      return {
        ...segment,
        ticks,
        inputs: log.encode(ticks),
        checkpoints: index === kept.length - 1 ? closed : [...checkpoints],
      };
    });
  }
}
