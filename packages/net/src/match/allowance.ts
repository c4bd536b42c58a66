import { type Proposal, ROOM_LIMITS } from '@tickloom/relay/protocol';

/** How far sending may run ahead of the steady rate, in milliseconds. */
const BURST = 1000;
/** In characters. After a stall, all that has not landed reaches the relay at once. */
const MOST_IN_FLIGHT = 48 * 1024;

/** Keeps a client's commands well within what a relay takes from one connection. */
export class Allowance {
  /** When all that has been sent would have left at the steady rate. */
  #clearAt = Number.NEGATIVE_INFINITY;

  /** Whether one more tick's input may be sent, however large it is. */
  isOpen(now: number, pending: readonly Proposal[]): boolean {
    const inFlight = pending.reduce((sum, [, , input]) => sum + input.length, 0);
    return this.#clearAt - now <= BURST && inFlight <= MOST_IN_FLIGHT;
  }

  spend(now: number, proposal: Proposal): void {
    const duration = (JSON.stringify(proposal).length * 1000) / ROOM_LIMITS.commandsPerSecond;
    this.#clearAt = Math.max(this.#clearAt, now) + duration;
  }
}
