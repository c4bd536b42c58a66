export type { Blockers, BlockingRule } from './body-index.ts';
export { cells } from './cells.ts';
export { type CollisionOptions, collide, collision } from './collision.ts';
export type { Attempt, CollisionShape } from './shape.ts';
export { type SweptOptions, swept } from './swept.ts';
export { takeStep } from './take-step.ts';
