import { type Dice, InputError } from '@tickloom/core';
import { DistanceField, type FloorPlan, FloorPlanError, FOUR_WAYS, generateRooms, type Point } from '@tickloom/grid';
import type { settings } from './settings.ts';
import { TILES } from './tiles.ts';

export const FEWEST_ZOMBIES = 2;
const FEWEST_HALLWAYS = 4;
const FEWEST_OBSTACLES = 5;
const ROOMS_PER_HALLWAY = 3;
const MOST_OBSTACLES_PER_ROOM = 3;
const TILES_PER_OBSTACLE = 80;
/** How many houses are tried before the settings are refused. */
const ATTEMPTS = 60;

type Chosen = typeof settings.defaults;

/** A house that meets the settings. */
interface House extends FloorPlan {
  readonly start: Point;
  readonly exit: Point;
  readonly master: Point;
  /** The other room tiles on which a zombie would not smell the player at the start. */
  readonly lairs: readonly Point[];
}

/** Draws houses until one meets the settings. Throws an `InputError` that names the one that the last house missed. */
export function drawHouse(chosen: Chosen, dice: Dice): House {
  for (let attempt = 1; ; attempt++) {
    const house = tryHouse(chosen, dice);
    if (typeof house !== 'string') return house;
    if (attempt === ATTEMPTS) throw new InputError(`${house} Lower it, or raise "rows" or "columns".`);
  }
}

/** A house, or the reason why this try failed. */
function tryHouse(chosen: Chosen, dice: Dice): House | string {
  const { exitDistance, masterDistance, smell, zombieChance } = chosen;
  const plan = tryPlan(chosen, dice);
  if (typeof plan === 'string') return plan;
  const { grid } = plan;
  const floor = grid.places((tile) => tile === TILES.room);
  const start = dice.pick(floor);
  const walk = new DistanceField(grid).aim([start]);

  const exits = grid
    .places((tile) => tile === TILES.outerWall)
    .filter(({ x, y }) => {
      const steps = 1 + Math.min(...FOUR_WAYS.map((way) => walk.at(x + way.x, y + way.y)));
      return steps >= exitDistance && steps < Infinity;
    });
  if (exits.length === 0) return `The setting "exitDistance" asks for a walk of ${exitDistance}, which is too long.`;

  const unaware = floor.filter(({ x, y }) => walk.at(x, y) > Math.max(smell, 1));
  if (unaware.length < 1 + (zombieChance > 0 ? FEWEST_ZOMBIES : 0)) {
    return `The setting "smell" is ${smell}, which leaves the zombies nowhere to start without smelling you.`;
  }
  const far = unaware.filter(({ x, y }) => walk.at(x, y) >= masterDistance);
  if (far.length === 0) return `The setting "masterDistance" asks for a walk of ${masterDistance}, which is too long.`;

  const master = dice.pick(far);
  return { ...plan, start, exit: dice.pick(exits), master, lairs: unaware.filter((tile) => tile !== master) };
}

function tryPlan({ rows, columns, rooms }: Chosen, dice: Dice): FloorPlan | string {
  const furniture = Math.min(rooms * MOST_OBSTACLES_PER_ROOM, Math.floor((rows * columns) / TILES_PER_OBSTACLE));
  try {
    return generateRooms({
      width: columns,
      height: rows,
      rooms,
      hallways: Math.max(FEWEST_HALLWAYS, Math.floor(rooms / ROOMS_PER_HALLWAY)),
      obstacles: Math.max(FEWEST_OBSTACLES, furniture),
      random: () => dice.fraction(),
    });
  } catch (error) {
    if (!(error instanceof FloorPlanError)) throw error;
    return `The setting "rooms" cannot be met. ${error.message}`;
  }
}
