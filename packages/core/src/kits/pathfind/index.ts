export { cellSteps } from './cell-steps.ts';
export { costVia, type Distances, type DistancesOptions, distancesTo, prepareDistances } from './distances.ts';
export { freeStrides } from './free-strides.ts';
export type { Gait } from './gait.ts';
export { followPath, goalOf, PathFollower, type PathfindOptions, pathfind } from './pathfind.ts';
