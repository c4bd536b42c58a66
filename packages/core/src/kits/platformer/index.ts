export { Body, BodyHit, Crushed, Platform, Sensor, SensorEntered, SensorLeft } from './components.ts';
export { Controller, Jumped, type PlatformerAction } from './controller.ts';
export type { PhysicsOptions } from './physics.ts';
export { type Platformer, type PlatformerOptions, platformer } from './platformer.ts';
export type { TerrainOptions } from './terrain.ts';
export type { TileShape } from './tile-shapes.ts';
export { Track } from './tracks.ts';
