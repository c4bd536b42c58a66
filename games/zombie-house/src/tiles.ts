import { PLAN_TILES } from '@tickloom/grid';

/** The kinds of tile in the house. */
export const TILES = { ...PLAN_TILES, exit: 6, scorched: 7 } as const;

/** What may lie on a tile: no trap, one that came with the house, or one that the player laid. */
export const TRAPS = { none: 0, old: 1, laid: 2 } as const;

/** Whether a kind of tile stops bodies, smell and light. */
export const blocks = (tile: number): boolean =>
  tile === TILES.innerWall || tile === TILES.outerWall || tile === TILES.obstacle;

export const burns = (tile: number): boolean => tile !== TILES.outerWall && tile !== TILES.exit;
