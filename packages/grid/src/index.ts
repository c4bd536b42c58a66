export { DistanceField, type DistanceFieldOptions } from './fields/distance-field.ts';
export { Grid, type GridOptions, modulo } from './grid.ts';
export { CircleIndex } from './overlaps/circle-index.ts';
export type { Path } from './paths/path.ts';
export { createPathfinder, type Pathfinder, type PathfinderOptions } from './paths/pathfinder.ts';
export {
  chebyshevDistance,
  distance,
  EIGHT_WAYS,
  FOUR_WAYS,
  manhattanDistance,
  type Point,
  type Rect,
  WAYS,
  type Way,
  wayOf,
} from './point.ts';
