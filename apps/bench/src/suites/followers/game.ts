import {
  createSimulation,
  Direction,
  defineComponent,
  defineGame,
  defineSystem,
  Intent,
  movement,
  PathFollower,
  Position,
  pathfind,
  type Simulation,
} from '@tickloom/core';
import type { Grid, Point } from '@tickloom/grid';
import type { Journey } from '../../maps/moving-ai.ts';

export const TICKS_AN_EDIT = 30;

/** Followers on a map, and what happens to it. */
export interface Errands {
  readonly grid: Grid;
  /** Each follower goes to its journey's end, and then back and forth. */
  readonly journeys: readonly Journey[];
  /** Where each follower starts, if not at the start of its journey. */
  readonly starts?: readonly Point[];
  /** The open tiles that a wall stands on in turn, for `TICKS_AN_EDIT` ticks each. Default: there is no such wall. */
  readonly walls?: readonly Point[];
}

/** The goal that a follower takes up on arriving. */
const NextGoal = defineComponent('NextGoal', { x: 0, y: 0 });

const turnBack = defineSystem(
  'turnBack',
  (world) => {
    for (const entity of world.query(PathFollower, Position, NextGoal)) {
      const { x, y } = world.get(entity, Position);
      const goal = world.get(entity, PathFollower);
      if (goal.x !== x || goal.y !== y) continue;
      const next = world.get(entity, NextGoal);
      Object.assign(goal, next);
      Object.assign(next, { x, y });
    }
  },
  { uses: [NextGoal] },
);

/** A game in which the followers take a step a tick, and pass through each other. */
export function startErrands({ grid, journeys, starts, walls = [] }: Errands): Simulation {
  const moveWall = defineSystem('moveWall', ({ map, tick }) => {
    if (walls.length === 0 || tick % TICKS_AN_EDIT !== 1) return;
    const { left, entered } = wallMove(walls, tick);
    map.set(left.x, left.y, 0);
    map.set(entered.x, entered.y, 1);
  });
  return createSimulation(
    defineGame({
      id: 'errands',
      version: 1,
      clock: 60,
      input: {},
      capacity: () => journeys.length,
      setup(world): void {
        world.map.reset(grid.width, grid.height, grid.tiles);
        for (const [index, { from, to }] of journeys.entries()) {
          const place = Position.with(starts?.[index] ?? from);
          world.spawn(place, Direction, Intent, PathFollower.with(to), NextGoal.with(from));
        }
      },
      systems: [moveWall, turnBack, pathfind(), movement()],
      stats: () => ({}),
      text: () => '',
    }),
  );
}

/** The tiles that the wall leaves and enters in a tick in which it moves. */
export function wallMove(walls: readonly Point[], tick: number): { left: Point; entered: Point } {
  const turn = Math.floor(tick / TICKS_AN_EDIT);
  return { left: walls[turn % walls.length], entered: walls[(turn + 1) % walls.length] };
}

/** Plays from one move of the wall to the next. */
export function playPeriod(simulation: Simulation): void {
  for (let tick = 0; tick < TICKS_AN_EDIT; tick++) simulation.step();
}
