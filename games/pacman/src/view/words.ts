import type { ReadonlyWorld } from '@tickloom/core';
import { Food, Level } from '../components.ts';
import { ownMap } from '../content.ts';
import { TICKS_PER_SECOND } from '../settings.ts';

export function banner(world: ReadonlyWorld): string | undefined {
  const { countdown, mazes } = world.resource(Level);
  return countdown > 0 ? `${mazes.at(-1)} · ${Math.ceil(countdown / TICKS_PER_SECOND)}` : undefined;
}

export function describe(world: ReadonlyWorld): string {
  const { number, mazes } = world.resource(Level);
  const { dots, powerUps } = world.resource(Food);
  const failure = loadFailure(world);
  const situation = `Level ${number}: ${mazes.at(-1)}. Left to eat: ${dots} dots and ${powerUps} power-ups.`;
  return failure ? `Your map failed to load. ${failure} ${situation}` : situation;
}

/** Why the user's own map was replaced by the error map. */
function loadFailure(world: ReadonlyWorld): string | undefined {
  const own = world.content(ownMap);
  return own && 'error' in own ? own.error : undefined;
}
