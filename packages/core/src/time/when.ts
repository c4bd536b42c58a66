import type { KitOf } from '../game/brought.ts';
import { createKit } from '../game/kit.ts';
import type { System } from '../game/system.ts';
import type { Declaration, Term } from '../state/declarations.ts';
import type { ReadonlyWorld } from '../world/world.ts';

/**
 * Systems and kits that rest while a condition is false. It is asked once a tick, where the group stands in the list.
 * Timers that only resting systems use rest too. `uses` is the state that the condition reads.
 */
export function when<const Systems extends readonly System[]>(
  condition: (world: ReadonlyWorld) => boolean,
  systems: Systems,
  { uses }: { readonly uses?: readonly (Declaration | Term)[] } = {},
): KitOf<Systems> {
  return createKit('when', systems, { condition, uses });
}
