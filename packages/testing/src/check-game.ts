import type { Game, SimulationOptions } from '@tickloom/core';
import { checkReopening } from './check-reopening.ts';
import { checkRollback } from './check-rollback.ts';
import { guardRules } from './guard-rules.ts';
import { traceGame } from './trace.ts';

/** Options of `checkGame`. */
export interface CheckOptions extends Omit<SimulationOptions, 'seed'> {
  /** Default 1, 2 and 3. */
  readonly seeds?: readonly number[];
  /** How long to play each seed, unless the game ends sooner. Default 400. */
  readonly ticks?: number;
  /** Who plays. A bot gets further into most games. Default 'random'. */
  readonly input?: 'random' | 'bot';
}

/**
 * Checks that a game is nothing but its seed and its inputs, and throws an error that names the first tick, system and
 * field if it is not. Each seed is played three times. The first time, the bot is checked for writing. The second time,
 * another world runs beside it, and it is saved to a file and opened in a fresh world again and again. The third time,
 * one world keeps playing wrong inputs and being restored. Throughout, setup and systems may call no inexact function
 * of `Math`, no other source of random numbers, no clock and no timer.
 */
export function checkGame(game: Game, options: CheckOptions = {}): void {
  const { seeds = [1, 2, 3], ticks = 400, input = 'random' } = options;
  if (seeds.length === 0) throw new RangeError('checkGame needs at least one seed.');
  if (!(ticks >= 0)) throw new RangeError(`"ticks" must be 0 or more, not ${ticks}.`);
  guardRules(game, (guarded) => {
    for (const seed of seeds) {
      const trace = traceGame(guarded, { ...options, seed, ticks, input });
      checkReopening(trace);
      checkRollback(trace);
    }
  });
}
