export { DistanceField, type DistanceFieldOptions, type RouteOptions } from './fields/distance-field.ts';
export {
  type FloorPlan,
  FloorPlanError,
  type FloorPlanOption,
  type FloorPlanOptions,
  PLAN_TILES,
} from './generators/floor-plan.ts';
export { generateRooms } from './generators/generate-rooms.ts';
export { Grid, type GridOptions, modulo, type ReadonlyGrid } from './grid.ts';
export { type FloodLightOptions, floodLight } from './light/flood-light.ts';
export { checkLight, type Light } from './light/light.ts';
export type { LightCaster } from './light/light-caster.ts';
export { LightMap } from './light/light-map.ts';
export { LightPatch } from './light/light-patch.ts';
export { shadowLight } from './light/shadow-light.ts';
export { type SoftShadowLightOptions, softShadowLight } from './light/soft-shadow-light.ts';
export { CircleIndex, type PairsOptions } from './overlaps/circle-index.ts';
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
  WAY_NAMES,
  WAYS,
  type Way,
  wayOf,
} from './point.ts';
export { type FieldOfView, type FieldOfViewOptions, fieldOfView } from './sight/field-of-view.ts';
export { type StraightSightOptions, straightSight } from './sight/straight-sight.ts';
export { type Sweep, type SweepOptions, sweep } from './sweep/sweep.ts';
export { whileUnchanged } from './while-unchanged.ts';
