import { avatarOf, type Bot, type Entity, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { type Point, WAY_NAMES, WAYS, type Way } from '@tickloom/grid';
import { Food, InMaze, Level } from '../components.ts';
import { FOOD } from '../maps/legend.ts';
import { SPEED, UNITS_PER_TILE } from '../settings.ts';
import { foodLeft } from '../situation.ts';
import { spread } from './spread.ts';
import { forecastThreat } from './threat.ts';

const TICKS_PER_TILE = UNITS_PER_TILE / SPEED.pacman;
/** Ticks by which it wants to be first on a tile. */
const MARGIN = 22;
/** A way along which it can safely run so many tiles is no trap. */
const ROOM_ENOUGH = 14;
/** Ticks after which it thinks again without having reached another tile. */
const PATIENCE = 16;

/** What lies down one way, as far as the bot can go ahead of every ghost. In tiles. */
interface Prospect {
  readonly way: Way;
  readonly room: number;
  readonly toGoal: number;
}

/** On each tile, takes the way to the nearest dot or exit among those that are no trap. The dark hides nothing from it. */
export const bot: Bot<Way, never> = ({ player, dice }) => {
  let plan: { tile: Point; tick: number; ways: Way[] } | undefined;
  return (world) => {
    const pacman = avatarOf(world, player, InMaze);
    if (pacman === undefined || world.resource(Level).countdown > 1) return [];
    const tile = tileOf(world, pacman);
    if (plan?.tile.x !== tile.x || plan.tile.y !== tile.y || Math.abs(world.tick - plan.tick) >= PATIENCE) {
      plan = { tile, tick: world.tick, ways: choose(world, pacman, dice.shuffled(WAY_NAMES)) };
    }
    return plan.ways;
  };
};

function choose(world: ReadonlyWorld, pacman: Entity, ways: readonly Way[]): Way[] {
  const here = tileOf(world, pacman);
  const exit = ways.find((way) => !world.map.contains(here.x + WAYS[way].x, here.y + WAYS[way].y));
  if (exit && foodLeft(world) === 0) return [exit];

  const threat = forecastThreat(world);
  const prospects = ways
    .filter((way) => world.map.isOpen(here.x + WAYS[way].x, here.y + WAYS[way].y))
    .map((way) => explore(world, pacman, way, threat));
  const [best] = prospects.sort((a, b) => b.room - a.room || Math.sign(a.toGoal - b.toGoal) || 0);
  return best ? [best.way] : [];
}

function explore(world: ReadonlyWorld, pacman: Entity, way: Way, threat: Float32Array): Prospect {
  const { power, mercy } = world.get(pacman, InMaze);
  const isGoal = goalTest(world);
  let room = 0;
  let toGoal = Infinity;
  spread(world.map, tileOf(world, pacman), WAYS[way], (tile, steps) => {
    if (steps * TICKS_PER_TILE + MARGIN >= Math.max(threat[tile], power, mercy)) return false;
    room = Math.min(steps, ROOM_ENOUGH);
    if (steps < toGoal && isGoal(tile)) toGoal = steps;
    return steps < ROOM_ENOUGH || toGoal === Infinity;
  });
  return { way, room, toGoal };
}

function goalTest(world: ReadonlyWorld): (tile: number) => boolean {
  const { width, height, tiles } = world.resource(Food).grid;
  if (foodLeft(world) > 0) return (tile) => tiles[tile] !== FOOD.none;
  return (tile) => tile < width || tile >= width * (height - 1) || tile % width === 0 || tile % width === width - 1;
}
