import { type Entity, Health, type Invariants, Position, type ReadonlyWorld, without } from '@tickloom/core';
import { Boulder, Career, Digger, Downed, Leaving, Protester } from './components.ts';
import { difficultyOf } from './difficulty.ts';
import { countLoot } from './loot.ts';
import { BODY_SIZE, LIVES } from './settings.ts';
import { TILES } from './tiles.ts';

function isInTheOpen(world: ReadonlyWorld, actor: Entity): boolean {
  const { x, y } = world.get(actor, Position);
  return world.map.fits(x, y, BODY_SIZE);
}

const hasHealth = (world: ReadonlyWorld, actor: Entity): boolean => world.get(actor, Health).current > 0;
const isOver = (world: ReadonlyWorld): boolean => world.status !== 'playing';

export const invariants: Invariants = {
  'Each player has one digger': (world) => world.query(Digger).length === world.players,
  'No one who can be harmed is in dirt or rock': (world) =>
    world.query(Health, without(Leaving)).every((actor) => !hasHealth(world, actor) || isInTheOpen(world, actor)),
  'A digger is down just when he has no health': (world) =>
    isOver(world) || world.query(Digger).every((digger) => world.has(digger, Downed) !== hasHealth(world, digger)),
  'The game is over just when no life is left': (world) => {
    const { lives } = world.resource(Career);
    return isOver(world) ? lives === 0 : lives > 0 && lives <= LIVES;
  },
  'There is oil to find': (world) => isOver(world) || countLoot(world, 'barrel') > 0,
  'The level has room for its protesters': (world) =>
    world.query(Protester).length <= difficultyOf(world).mostProtesters,
  'The map has rock where a boulder is': (world) =>
    world.query(Boulder).every((boulder) => {
      const { x, y } = world.get(boulder, Position);
      return world.map.get(x, y) === TILES.rock && world.map.get(x + BODY_SIZE - 1, y + BODY_SIZE - 1) === TILES.rock;
    }),
};
