import { createSimulation, type Game, type Simulation } from '@tickloom/core';
import { Playthrough } from '../../playthrough.ts';
import { supervise } from '../../watchdog.ts';
import { type Hold, readerOf } from '../holds.ts';
import type { Assignment, Plan } from '../plan.ts';

/** Once a tick has been endless, the next ones are given up on after this long, or a playtest would take all day. */
export const IMPATIENT_MS = 200;

/** What one worker plays. */
export interface Context {
  readonly game: Game;
  readonly plan: Plan;
}

export function startOf({ game, plan }: Context, { seed, variant }: Assignment): () => Simulation {
  return () => createSimulation(game, { seed, settings: plan.variants[variant].settings });
}

/** Plays some holds from setup on, to their end or the first fault. */
export function replay(
  start: () => Simulation,
  holds: readonly Hold[],
  options: { readonly checksRestores: boolean; readonly limitMs?: number },
): Playthrough {
  const playthrough = new Playthrough({ start, playerOf: () => readerOf(holds), ...options });
  supervise(playthrough);
  return playthrough;
}
