import { type Invariants, locate, Position } from '@tickloom/core';
import { ToAct } from './components.ts';
import { preachersOf } from './preachers.ts';
import { healthOf } from './stats.ts';

export const invariants: Invariants = {
  'Everyone is inside the walls': (world) =>
    world.query(Position).every((entity) => {
      const { x, y } = world.get(entity, Position);
      return world.map.contains(x, y);
    }),
  'A preacher has his cell to himself': (world) => {
    const everyone = locate(world);
    return preachersOf(world).every((preacher) => everyone.within(world.get(preacher, Position), 0).length === 1);
  },
  'No one preaches on with no health': (world) =>
    world.status !== 'playing' || preachersOf(world).every((preacher) => healthOf(world, preacher) > 0),
  'One preacher is to act, and he is in the city': (world) =>
    world.status !== 'playing' || world.query(ToAct, Position).length === 1,
};
