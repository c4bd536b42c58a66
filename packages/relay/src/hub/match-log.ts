import type { Base, Frame } from '../protocol/index.ts';

/** A match's changes of input since its start, or since a base. They are kept as the text that was sent. */
export class MatchLog {
  base: Base | undefined;
  /** In characters, without the base. */
  size = 0;
  #frames: string[] = [];

  /** The tick that the frames go on from. */
  get firstTick(): number {
    return this.base?.tick ?? 0;
  }

  append(frame: string): void {
    this.#frames.push(frame);
    this.size += frame.length;
  }

  framesAfter(tick: number): Frame[] {
    return JSON.parse(`[${this.#textsAfter(tick).join()}]`);
  }

  rebase(base: Base): void {
    this.base = base;
    this.#frames = this.#textsAfter(base.tick);
    this.size = this.#frames.reduce((sum, { length }) => sum + length, 0);
  }

  #textsAfter(tick: number): string[] {
    return this.#frames.slice(this.#frames.findLastIndex((frame) => Number.parseInt(frame.slice(1), 10) <= tick) + 1);
  }
}
