export { anyWay } from './any-way.ts';
export { anyFreeCell } from './free-cell.ts';
export { anyHeading, straightLines } from './headings.ts';
export { Leg, type LegsOptions, legs } from './legs.ts';
export { type RandomGoalsOptions, randomGoals, Trip } from './random-goals.ts';
export { type RandomWalkOptions, randomWalk, type Walk, Walker } from './random-walk.ts';
