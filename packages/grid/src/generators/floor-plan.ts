import type { Grid } from '../grid.ts';
import type { Rect } from '../point.ts';

/** The kinds of tile in a floor plan. The walls and `obstacle` block; any other number, a game's own too, is open. */
export const PLAN_TILES = { room: 0, hallway: 1, doorway: 2, innerWall: 3, outerWall: 4, obstacle: 5 } as const;

/** A generated house. */
export interface FloorPlan {
  /** The tiles, each one of `PLAN_TILES`. */
  readonly grid: Grid;
  /** Each room's floor, without its walls. */
  readonly rooms: readonly Rect[];
  /** Each straight hallway's floor, without the gap in the wall where it joins another. */
  readonly hallways: readonly Rect[];
  /** The pieces of furniture. Each lies in a room and touches no other, nor a doorway, even by a corner. */
  readonly obstacles: readonly Rect[];
}

/** The house to generate. All counts are met exactly. */
export interface FloorPlanOptions {
  /** Columns, the outer walls included. At most 512. */
  readonly width: number;
  /** Rows, the outer walls included. At most 512. */
  readonly height: number;
  /** How many rooms, from 1. */
  readonly rooms: number;
  /** The shortest side that a room's floor may have, from 3. Default 4. */
  readonly minRoomSide?: number;
  /** How many straight hallways. They look best when there are fewer than rooms. Default 4. */
  readonly hallways?: number;
  /** The width of a hallway's floor. Default 2. */
  readonly hallwayWidth?: number;
  /** How many pieces of furniture, each up to 3 x 2 tiles. One for each room always fits. Default 5. */
  readonly obstacles?: number;
  /** The source of every choice: numbers from 0 up to 1. The same numbers give the same house. */
  readonly random: () => number;
}

/** The name of an option that can be impossible to meet. */
export type FloorPlanOption = Exclude<keyof FloorPlanOptions, 'random'>;

/** Says that no house meets the options, and which one to change. */
export class FloorPlanError extends RangeError {
  override readonly name = 'FloorPlanError';
  /** The option to change. */
  readonly option: FloorPlanOption;

  constructor(option: FloorPlanOption, message: string) {
    super(message);
    this.option = option;
  }
}
