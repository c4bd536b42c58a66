import {
  Collider,
  collision,
  Direction,
  defineGame,
  type Game,
  Intent,
  movement,
  Position,
  type ReadonlyWorld,
  randomWalk,
  Speed,
  straightLines,
  swept,
  Walker,
} from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { type Arena, RADIUS, SPEED } from './arena.ts';

const TICKS_PER_SECOND = 60;

/** Walkers go straight on until they meet a wall or each other, and then take a new heading. */
export function walkersGame({ grid, walkers }: Arena): Game {
  return defineGame({
    id: 'walkers',
    version: 1,
    clock: TICKS_PER_SECOND,
    input: {},
    capacity: () => walkers.length,
    setup(world): void {
      world.map.reset(grid.width, grid.height, grid.tiles);
      for (const { x, y, heading } of walkers) {
        const speed = Speed.with({ value: SPEED / TICKS_PER_SECOND });
        world.spawn(
          Walker,
          Position.with({ x, y }),
          Direction.with(heading),
          speed,
          Intent,
          Collider.with({ radius: RADIUS }),
        );
      }
    },
    systems: [randomWalk({ walk: straightLines() }), collision({ shape: swept() }), movement()],
    stats: () => ({}),
    text: () => '',
  });
}

/** Where the walkers are, in the arena's order. */
export function placesOf(world: ReadonlyWorld): Point[] {
  return world.query(Walker).map((walker) => ({ ...world.get(walker, Position) }));
}
