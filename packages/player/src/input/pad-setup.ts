import { type Signal, signal } from '@preact/signals';
import type { PadInput } from './pad-reader.ts';

/** What the Keys page and the gamepads tell each other while inputs are being bound. */
export class PadSetup {
  /** The `Gamepad.id` of each model that is plugged in. */
  readonly models: Signal<readonly string[]> = signal([]);
  #waiting: { readonly model: string; take(input: PadInput): void } | undefined;

  /** Hands over the next input of a model of gamepad, which then presses nothing. Returns the way to stop waiting. */
  capture(model: string, take: (input: PadInput) => void): () => void {
    const waiting = { model, take };
    this.#waiting = waiting;
    return () => {
      if (this.#waiting === waiting) this.#waiting = undefined;
    };
  }

  /** Offers an input that has just become active, and says whether it was taken. */
  offer(model: string, input: PadInput): boolean {
    const waiting = this.#waiting;
    if (!waiting || waiting.model !== model) return false;
    this.#waiting = undefined;
    waiting.take(input);
    return true;
  }
}
