export { Door, RoomEntered, Traveller } from './components.ts';
export { levelContent } from './level-content.ts';
export type { TileTable } from './level-tiles.ts';
export { dropLevel, renameLevel } from './migrations.ts';
export type { ObjectTable, PlacedObject } from './placed-object.ts';
export { isRooms, type Rooms, type RoomsOptions, rooms } from './rooms.ts';
