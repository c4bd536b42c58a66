import { type Invariants, tileOf } from '@tickloom/core';
import { Garden } from './garden.ts';
import { Slug } from './systems/hatch.ts';

export const invariants: Invariants = {
  'You are never in debt': (world) => world.resource(Garden).coins >= 0,
  'No slug is in a hedge or under a shaker': (world) =>
    world.query(Slug).every((slug) => {
      const { x, y } = tileOf(world, slug);
      return world.map.isOpen(x, y);
    }),
};
