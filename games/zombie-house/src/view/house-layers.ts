import type { ReadonlyWorld } from '@tickloom/core';
import type { Point, ReadonlyGrid } from '@tickloom/grid';
import { type Atlas, type Layer, tileLayer, variation } from '@tickloom/renderer';
import { Floor } from '../components.ts';
import { blocks, TILES, TRAPS } from '../tiles.ts';
import type { SpriteName } from './art/index.ts';

const ROOM_FLOORS = ['planks', 'chequers', 'carpet', 'planks', 'flags'] as const;
const LITTERED = 0.07;
const HUNG = 0.22;
/** Furniture is up to 3 tiles long, and all of a piece looks alike. */
const REACH = 2;

/** The sprites of one tile from the bottom up. `false` leaves one out. */
type Stack = (SpriteName | false)[];

/** Floors, walls and furniture. */
export function houseLayer(atlas: Atlas<SpriteName>): Layer {
  return tileLayer({
    reach: REACH,
    texture: (tile, x, y, world) =>
      stackOf(tile, { x, y }, world).map((name) => (name ? atlas.texture(name, variation(x, y, 1) * 60) : undefined)),
  });
}

export function trapLayer(atlas: Atlas<SpriteName>): Layer {
  return tileLayer({
    grid: (world) => world.resource(Floor).traps,
    reach: 0,
    texture: (trap) => (trap === TRAPS.none ? undefined : atlas.texture(trap === TRAPS.laid ? 'laidTrap' : 'trap')),
  });
}

function stackOf(tile: number, at: Point, world: ReadonlyWorld): Stack {
  if (tile === TILES.exit) return ['exit'];
  if (isWall(tile)) return wall(tile === TILES.outerWall, at, world.map);
  if (tile === TILES.obstacle) return [floorOf(tile, at, world), ...furniture(at, world.map)];
  const above = world.map.get(at.x, at.y - 1) ?? TILES.outerWall;
  return [
    floorOf(tile, at, world),
    tile !== TILES.scorched && variation(at.x, at.y, 2) < LITTERED && 'litter',
    blocks(above) && 'shade',
    tile === TILES.room && isWall(above) && isWall(world.map.get(at.x - 1, at.y)) && 'cobweb',
  ];
}

/** Rooms have different floors, which is all that a player has to tell where he is. */
function floorOf(tile: number, { x, y }: Point, world: ReadonlyWorld): SpriteName {
  if (tile === TILES.scorched) return 'scorched';
  if (tile === TILES.hallway) return 'runner';
  const index = world
    .resource(Floor)
    .rooms.findIndex((room) => x >= room.x && y >= room.y && x < room.x + room.width && y < room.y + room.height);
  return index < 0 ? 'threshold' : ROOM_FLOORS[index % ROOM_FLOORS.length];
}

function wall(isOuter: boolean, at: Point, map: ReadonlyGrid): Stack {
  const showsFace = !isWall(map.get(at.x, at.y + 1));
  const [top, face] = isOuter ? (['outerTop', 'outerFace'] as const) : (['wallTop', 'wallFace'] as const);
  return [
    showsFace ? face : top,
    showsFace && variation(at.x, at.y, 3) < HUNG && 'hangings',
    ...edges(at, map, isWall),
  ];
}

function furniture(at: Point, map: ReadonlyGrid): Stack {
  let { x, y } = at;
  while (isFurniture(map.get(x - 1, y))) x--;
  while (isFurniture(map.get(x, y - 1))) y--;
  const luck = variation(x, y, 4);
  const isDeep = isFurniture(map.get(x, y + 1));
  if (!isDeep && !isFurniture(map.get(x + 1, y))) return [luck < 0.6 ? 'armchair' : 'crate'];
  if (luck < 0.35) return [isDeep ? 'crate' : 'bookcase'];

  const isFront = !isFurniture(map.get(at.x, at.y + 1));
  const outline = edges(at, map, isFurniture);
  if (luck < 0.6) return ['cloth', isFront && 'hem', ...outline];
  return ['tabletop', variation(at.x, at.y, 5) < 0.6 && 'tableware', isFront && 'tableFront', ...outline];
}

function edges({ x, y }: Point, map: ReadonlyGrid, joins: (tile: number | undefined) => boolean): Stack {
  return [
    !joins(map.get(x, y - 1)) && 'edgeUp',
    !joins(map.get(x - 1, y)) && 'edgeLeft',
    !joins(map.get(x + 1, y)) && 'edgeRight',
  ];
}

function isWall(tile: number | undefined): boolean {
  return tile === undefined || tile === TILES.innerWall || tile === TILES.outerWall;
}

function isFurniture(tile: number | undefined): boolean {
  return tile === TILES.obstacle;
}
