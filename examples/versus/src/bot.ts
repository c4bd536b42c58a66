import { type Bot, type Dice, Position, type ReadonlyWorld } from '@tickloom/core';
import { distance, type Point, type Way } from '@tickloom/grid';
import { Condition, Fish, Velocity } from './components.ts';
import { groundAt, TILES } from './floe.ts';
import { type Action, headingOf } from './input.ts';
import { penguinsOf } from './penguins.ts';

/** How many ticks ahead it allows for its own slide. */
const FORESIGHT = 10;
/** In tiles. */
const DASH_RANGE = 2.8;
/** The chance in a tick that it takes an opening. Raise it for a fiercer rival. */
const BOLDNESS = 0.035;
/** How many tiles of detour it would make to keep off each kind of tile. */
const DREAD: Record<number, number> = { [TILES.water]: 8, [TILES.crumbling]: 5, [TILES.cracked]: 1, [TILES.ice]: 0 };

const KEYS: Way[][] = [
  ['up'],
  ['down'],
  ['left'],
  ['right'],
  ['up', 'left'],
  ['up', 'right'],
  ['down', 'left'],
  ['down', 'right'],
];

/** Plays either seat. It remembers nothing, so it can take over at any moment. */
export const bot: Bot<Action, never> =
  ({ player, dice }) =>
  (world) =>
    decide(world, player, dice);

/** The keys that a seat holds: toward the fish or the rival, around the holes, and a dash when the rival is in line. */
export function decide(world: ReadonlyWorld, seat: number, dice: Dice): Action[] {
  const penguins = penguinsOf(world);
  const here = world.get(penguins[seat], Position);
  const rival = world.get(penguins[1 - seat], Position);
  const fish = world.query(Fish).map((entity) => world.get(entity, Position));
  const goal = fish.find((place) => distance(here, place) < distance(rival, place)) ?? rival;

  const drift = along(here, world.get(penguins[seat], Velocity), FORESIGHT);
  const dreadAt = (place: Point): number => DREAD[groundAt(world, place)];
  const options = KEYS.map((keys) => {
    const heading = headingOf(keys);
    const [near, far] = [along(drift, heading, 0.5), along(drift, heading, 1.2)];
    return { keys, heading, cost: distance(near, goal) + dreadAt(near) + dreadAt(far) / 2 };
  });
  const { keys, heading } = options.reduce((best, option) => (option.cost < best.cost ? option : best));

  const gap = distance(here, rival);
  const isInLine = gap < DASH_RANGE && distance(along(here, heading, gap), rival) < 0.6;
  const isRested = world.get(penguins[seat], Condition).rest === 0;
  return isInLine && isRested && dice.chance(BOLDNESS) ? [...keys, 'dash'] : keys;
}

function along(from: Point, step: Point, times: number): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times };
}
