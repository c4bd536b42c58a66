import { type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '@tickloom/core';
import type { Clock } from '../time/clock.ts';

const NEWS_SECONDS = 8;

/** Something that the user is told. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Adds a button that downloads the game. */
  readonly offersFile?: boolean;
}

/** The one notice on show. Good news goes away by itself, and a problem stays until it is dismissed. */
export class Notices {
  readonly #current = signal<Notice | undefined>(undefined);
  readonly current: ReadonlySignal<Notice | undefined> = this.#current;
  readonly #clock: Clock;
  #cancelTimer: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  tell(notice: Notice): void {
    this.#cancelTimer?.();
    this.#current.value = notice;
    this.#cancelTimer = this.#clock.after(NEWS_SECONDS, () => this.dismissNews());
  }

  /** Dismisses the notice, unless it needs an answer. */
  dismissNews(): void {
    const notice = this.#current.value;
    if (!notice?.isProblem && !notice?.offersFile) this.dismiss();
  }

  dismiss(): void {
    this.#current.value = undefined;
  }

  /** Does something that a user asked for, and tells them why if it fails. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.tell({ text: messageOf(error), isProblem: true });
    }
  }
}
