import type { Grid } from '../grid.ts';
import type { Rect } from '../point.ts';
import { between, type Random, shuffle } from './chance.ts';
import { type FloorPlan, PLAN_TILES } from './floor-plan.ts';

/** Width and height, in tiles. */
const SHAPES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 1],
  [1, 3],
  [3, 2],
  [2, 3],
] as const;
/** The share of pieces that are pushed against a wall. */
const AGAINST_WALL = 0.5;

/**
 * Puts up to `count` obstacles in the rooms, and returns them. None spans its room, or touches a doorway or another
 * even by a corner, so there is always a way round each.
 */
export function furnish({ grid, rooms }: Pick<FloorPlan, 'grid' | 'rooms'>, count: number, random: Random): Rect[] {
  const spots = shuffle(
    random,
    rooms.flatMap((room) => Array.from({ length: room.width * room.height }, (_, at) => ({ room, at }))),
  );
  const place = (style: (tile: Rect, room: Rect) => Rect): Rect[] => {
    const pieces: Rect[] = [];
    for (const { room, at } of spots) {
      if (pieces.length === count) break;
      const tile = { x: room.x + (at % room.width), y: room.y + Math.floor(at / room.width), width: 1, height: 1 };
      const piece = style(tile, room);
      if (!standsClear(grid, piece)) continue;
      grid.fill(PLAN_TILES.obstacle, piece);
      pieces.push(piece);
    }
    return pieces;
  };

  const varied = place((tile, room) => randomPiece(tile, room, random));
  if (varied.length === count) return varied;
  for (const piece of varied) grid.fill(PLAN_TILES.room, piece);
  return place((tile) => tile);
}

function randomPiece(near: Rect, room: Rect, random: Random): Rect {
  const shape = SHAPES[between(random, 0, SHAPES.length - 1)];
  const width = Math.min(shape[0], room.width - 2);
  const height = Math.min(shape[1], room.height - 2);
  const right = room.x + room.width - width;
  const bottom = room.y + room.height - height;
  const piece = { x: Math.min(near.x, right), y: Math.min(near.y, bottom), width, height };
  if (random() >= AGAINST_WALL) return piece;
  const far = random() < 0.5;
  return width < height ? { ...piece, x: far ? right : room.x } : { ...piece, y: far ? bottom : room.y };
}

function standsClear(grid: Grid, piece: Rect): boolean {
  for (let y = piece.y - 1; y <= piece.y + piece.height; y++) {
    for (let x = piece.x - 1; x <= piece.x + piece.width; x++) {
      const tile = grid.get(x, y);
      if (tile === PLAN_TILES.obstacle || tile === PLAN_TILES.doorway) return false;
    }
  }
  return true;
}
