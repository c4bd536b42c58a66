import { Collider, type Entity, Health, type Invariants, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { Emerging, Food, Ghost, InMaze, Pacman } from './components.ts';
import { ALLOWANCE_TICKS, LIVES } from './settings.ts';
import { foodLeft } from './situation.ts';

function isOnFloor(world: ReadonlyWorld, actor: Entity): boolean {
  const { x, y } = tileOf(world, actor);
  return world.map.isOpen(x, y);
}

const isWithin = (value: number, most: number): boolean => value >= 0 && value <= most;

export const invariants: Invariants = {
  'No Pacman, and no ghost that is out, is in a wall': (world) =>
    world.query(Collider).every((actor) => isOnFloor(world, actor)),
  'A ghost is harmless just while it emerges': (world) =>
    world.query(Ghost).every((ghost) => world.has(ghost, Emerging) !== world.has(ghost, Collider)),
  'Lives are from 0 to 3': (world) =>
    world.query(Pacman).every((pacman) => isWithin(world.get(pacman, Health).current, LIVES)),
  'A Pacman in the maze has a life': (world) =>
    world.query(InMaze).every((pacman) => world.get(pacman, Health).current > 0),
  'The game goes on just while someone is in the maze': (world) =>
    world.query(InMaze).length > 0 === (world.status === 'playing'),
  'There is never more food than at the start': (world) => isWithin(foodLeft(world), world.resource(Food).total),
  'The unseen bonus is within its bounds': (world) =>
    world.query(InMaze).every((pacman) => isWithin(world.get(pacman, InMaze).allowance, ALLOWANCE_TICKS)),
};
