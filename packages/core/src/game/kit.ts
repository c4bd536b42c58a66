import type { Declaration } from '../state/declarations.ts';
import type { System } from './system.ts';

/**
 * A feature's state and systems as one value. List it among a game's `systems`: its own run there, in their order, and
 * keep their names for the inspector and `extendGame`.
 */
export interface Kit extends System {
  readonly kind: 'kit';
  readonly systems: readonly System[];
}

/** Declares a kit. It may hold other kits. `uses` adds state that none of its systems brings. */
export function defineKit(
  name: string,
  systems: readonly System[],
  { uses = [] }: { readonly uses?: readonly Declaration[] } = {},
): Kit {
  return {
    kind: 'kit',
    name,
    systems,
    uses: [...uses, ...systems.flatMap((system) => system.uses)],
    run(world): void {
      for (const system of systems) system.run(world);
    },
  };
}

/** The same list with each kit replaced by its systems. */
export function unpackKits(systems: readonly System[]): System[] {
  return systems.flatMap((system) => (isKit(system) ? unpackKits(system.systems) : system));
}

function isKit(system: System): system is Kit {
  return 'kind' in system && system.kind === 'kit';
}
