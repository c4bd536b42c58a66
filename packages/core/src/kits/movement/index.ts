export { followParents } from './follow-parents.ts';
export { move, movement } from './movement.ts';
export type { PauseOptions } from './pausing.ts';
export { face, intendStep } from './step.ts';
