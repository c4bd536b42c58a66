export {
  addComponent,
  addComponents,
  addEntity,
  getAllEntities,
  getEntityComponents,
  removeEntity,
} from './entities.ts';
export { query } from './query.ts';
export { type BitecsWorld, bitecsSystem } from './system.ts';
export * from './unchanged.ts';
