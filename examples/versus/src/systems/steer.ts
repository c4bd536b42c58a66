import { Direction, defineSystem, Position, type World } from '@tickloom/core';
import { WAY_NAMES } from '@tickloom/grid';
import { decide } from '../bot.ts';
import { Condition, Penguin, Round, Velocity } from '../components.ts';
import { Dashed } from '../events.ts';
import { type Action, headingOf, input } from '../input.ts';
import { DURATION, SPEED, settings } from '../settings.ts';

/** A waddle adds a little speed. A dash throws the penguin the way that it faces, and there is no steering out of it. */
export const steer = defineSystem('steer', (world) => {
  if (world.resource(Round).phase !== 'bout') return;
  world.each([Penguin, Condition, Position, Velocity, Direction], ({ seat }, condition, place, velocity, facing) => {
    if (condition.dash > 0 || condition.daze > 0) return;
    const actions = actionsOf(world, seat);
    const heading = headingOf(actions);
    if (heading.x !== 0 || heading.y !== 0) Object.assign(facing, heading);
    velocity.x += heading.x * SPEED.waddle;
    velocity.y += heading.y * SPEED.waddle;

    if (!actions.includes('dash') || condition.rest > 0) return;
    velocity.x = facing.x * SPEED.dash;
    velocity.y = facing.y * SPEED.dash;
    condition.dash = DURATION.dash;
    condition.rest = DURATION.dashRest;
    world.emit(Dashed, { ...place, heading: { ...facing } });
  });
});

/** The rules play a seat that has no player, with the bot's own tactics. */
function actionsOf(world: World, seat: number): Action[] {
  if (seat >= world.settings(settings).players) return decide(world, seat, world.dice);
  const controls = world.input(input, seat);
  return [...WAY_NAMES, 'dash' as const].filter((action) => controls.has(action));
}
