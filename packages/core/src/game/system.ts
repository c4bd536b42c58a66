import type { Declaration } from '../state/declarations.ts';
import type { World } from '../world/world.ts';

/** One step of a tick. It keeps all that it remembers in the world. */
export interface System {
  /** Names it in errors, in the inspector and to `extendGame`. */
  readonly name: string;
  /** Components and resources that it brings into any game that lists it. */
  readonly uses: readonly Declaration[];
  run(world: World): void;
}

/** Declares a system. */
export function defineSystem(
  name: string,
  run: (world: World) => void,
  { uses = [] }: { readonly uses?: readonly Declaration[] } = {},
): System {
  return { name, uses, run };
}
