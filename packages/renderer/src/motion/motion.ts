import { type Entity, type EntityList, Position, type ReadonlyWorld, type Term } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

/** Which entities to track, and how their steps are drawn. */
export interface MotionOptions {
  /** The components that they have, and `without` terms. `Position` goes without saying. */
  readonly query: readonly Term[];
  /** How many ticks a change of position takes on the screen. Raise it for steps from cell to cell. Default 1. */
  readonly glide?: number | ((entity: Entity, world: ReadonlyWorld) => number);
  /** A move of more than this many tiles in one tick is a jump, and is not smoothed. Default 2.5. */
  readonly jump?: number;
}

/** Where an entity is drawn, in tiles. */
export interface Place extends Point {
  /** Whether it is on its way there. */
  readonly moving: boolean;
}

/** Smooths entities' positions between ticks. A layer passes its own `tick` and `reset` on to it. */
export interface Motion {
  tick(world: ReadonlyWorld): void;
  reset(world: ReadonlyWorld): void;
  /** The entities that it tracks. */
  entities(world: ReadonlyWorld): EntityList;
  /** Where an entity is drawn in a frame. The next call overwrites the answer, so copy what you keep. */
  place(entity: Entity, frame: { readonly world: ReadonlyWorld; readonly blend: number }): Place;
}

/** One entity's latest move, in tiles. `start` and `seen` are readings of the tracker's own clock. */
interface Glide {
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
  start: number;
  ticks: number;
  seen: number;
}

/** Tracks where the entities of a query are drawn. */
export function trackMotion({ query, glide = 1, jump = 2.5 }: MotionOptions): Motion {
  const terms = [Position, ...query];
  const glides: (Glide | undefined)[] = [];
  const place = { x: 0, y: 0, moving: false };
  const entities = (world: ReadonlyWorld): EntityList => world.query(...terms);
  // Not the world's tick, which stands still once a game has ended while the last glides must still finish.
  let clock = 0;
  let worldTick = 0;

  function progressOf({ start, ticks }: Glide, blend: number): number {
    return Math.min(1, (clock - start + blend) / ticks);
  }

  function note(world: ReadonlyWorld): void {
    const { map, unitsPerTile } = world;
    const positions = world.store(Position);
    worldTick = world.tick;
    clock++;
    for (const entity of entities(world)) {
      const x = positions.x[entity] / unitsPerTile;
      const y = positions.y[entity] / unitsPerTile;
      while (glides.length <= entity) glides.push(undefined);
      glides[entity] ??= { fromX: x, fromY: y, toX: x, toY: y, start: 0, ticks: 1, seen: -1 };
      const last = glides[entity];
      // A freed id sits out the rest of its tick, so its next owner always comes after a gap.
      const isNew = last.seen !== clock - 1;
      last.seen = clock;
      if (!isNew && x === last.toX && y === last.toY) continue;

      const dx = map.wrap ? shortWay(x - last.toX, map.width) : x - last.toX;
      const dy = map.wrap ? shortWay(y - last.toY, map.height) : y - last.toY;
      if (isNew || dx * dx + dy * dy > jump * jump) {
        last.fromX = x;
        last.fromY = y;
        last.start = Number.NEGATIVE_INFINITY;
      } else {
        const unfinished = 1 - progressOf(last, 0);
        last.fromX = x - dx - (last.toX - last.fromX) * unfinished;
        last.fromY = y - dy - (last.toY - last.fromY) * unfinished;
        last.start = clock;
        last.ticks = Math.max(1, typeof glide === 'number' ? glide : glide(entity, world));
      }
      last.toX = x;
      last.toY = y;
    }
  }

  function reset(world: ReadonlyWorld): void {
    // The gap makes every entity new.
    clock++;
    note(world);
  }

  return {
    entities,
    reset,
    tick(world): void {
      if (world.tick === worldTick || world.tick === worldTick + 1) note(world);
      else reset(world);
    },
    place(entity, { world, blend }): Place {
      const last = glides[entity];
      if (last?.seen === clock) {
        const unfinished = 1 - progressOf(last, blend);
        place.x = last.toX - (last.toX - last.fromX) * unfinished;
        place.y = last.toY - (last.toY - last.fromY) * unfinished;
        place.moving = unfinished > 0;
      } else {
        const { x, y } = world.get(entity, Position);
        place.x = x / world.unitsPerTile;
        place.y = y / world.unitsPerTile;
        place.moving = false;
      }
      return place;
    },
  };
}

/** The shorter of the two ways to cover a distance on an axis that wraps. */
function shortWay(distance: number, span: number): number {
  return span > 0 ? distance - Math.round(distance / span) * span : distance;
}
