import { type Point, WAYS } from '@tickloom/grid';
import { Direction, type Entity, Intent, Position, type ReadonlyWorld, Speed, type World } from '../../kernel.ts';
import { face } from '../movement/index.ts';

/** How far it is from a coordinate to the next tile centre in the sense of `sign`: 0 on a centre. */
export function gapToCentre({ unitsPerTile }: ReadonlyWorld, coordinate: number, sign: number): number {
  const along = coordinate * sign;
  return Math.ceil(along / unitsPerTile) * unitsPerTile - along;
}

/** How far an entity has to go to the next tile centre: 0 on one. */
export function gapAhead(world: ReadonlyWorld, entity: Entity): number {
  const { x, y } = world.store(Position);
  const way = world.store(Direction);
  return gapToCentre(world, x[entity], way.x[entity]) + gapToCentre(world, y[entity], way.y[entity]);
}

/** Turns an entity that faces across its lane, as one does that was stopped short of a corner, to the nearest centre. */
export function faceAlongLane(world: World, entity: Entity): void {
  const { unitsPerTile } = world;
  const { x, y } = world.store(Position);
  const way = world.store(Direction);
  const offX = x[entity] - Math.round(x[entity] / unitsPerTile) * unitsPerTile;
  const offY = y[entity] - Math.round(y[entity] / unitsPerTile) * unitsPerTile;
  if (offX !== 0 && way.x[entity] === 0) face(world, entity, offX < 0 ? WAYS.right : WAYS.left);
  else if (offY !== 0 && way.y[entity] === 0) face(world, entity, offY < 0 ? WAYS.down : WAYS.up);
}

/** The tile whose centre an entity will leave in this tick, and where it may therefore turn. */
export function centreAhead(world: ReadonlyWorld, entity: Entity): Point | undefined {
  const gap = gapAhead(world, entity);
  if (gap >= world.store(Speed).value[entity]) return undefined;
  const { x, y } = world.get(entity, Position);
  const way = world.get(entity, Direction);
  return {
    x: Math.round((x + way.x * gap) / world.unitsPerTile),
    y: Math.round((y + way.y * gap) / world.unitsPerTile),
  };
}

/** Writes the `Intent` to go a tick's distance: straight on, or to the centre ahead and the rest along `turn`. */
export function intendTravel(world: World, entity: Entity, turn: Point | undefined): void {
  if (!world.has(entity, Intent)) return;
  const way = world.store(Direction);
  const intent = world.store(Intent);
  const speed = world.store(Speed).value[entity];
  const straight = turn ? gapAhead(world, entity) : speed;
  intent.x[entity] = way.x[entity] * straight + (turn?.x ?? 0) * (speed - straight);
  intent.y[entity] = way.y[entity] * straight + (turn?.y ?? 0) * (speed - straight);
  if (turn) face(world, entity, turn);
}

/** Whether two of the four ways are opposite. */
export function isReverse(way: Point, other: Point): boolean {
  return way.x === -other.x && way.y === -other.y;
}
