import { defineSystem, distancesTo, hurt, Position, takeStep, type World } from '@tickloom/core';
import { distance, WAY_NAMES, WAYS } from '@tickloom/grid';
import { Hero, Monster, Quest } from '../components.ts';
import { Bitten, Slammed, WoundUp } from '../events.ts';
import { places } from '../places.ts';
import { DURATION, MONSTERS } from '../settings.ts';
import { english } from '../words/english.ts';

/** A monster wanders, closes in, winds up and bites. The wind-up is the hero's time to strike or step back. */
export const hunt = defineSystem('hunt', (world) => {
  const prey = world.get(world.only(Hero), Position);
  world.each([Monster, Position], (monster, place, entity) => {
    const isAsleep = monster.kind === 'king' && world.resource(Quest).stage !== 'fightKing';
    if (monster.wait > 0 || isAsleep) return;
    const { step, windUp, reach, sight, damage } = MONSTERS[monster.kind];
    const isInReach = distance(place, prey) <= reach;
    monster.wait = step;
    if (monster.isWindingUp) {
      monster.isWindingUp = false;
      if (monster.kind === 'king') world.emit(Slammed, place);
      if (isInReach) bite(world, damage);
    } else if (isInReach) {
      monster.isWindingUp = true;
      monster.wait = windUp;
      world.emit(WoundUp, place);
    } else {
      const toPrey = distancesTo(world, prey, { cost: places.cost });
      const way = toPrey.at(place.x, place.y) <= sight ? toPrey.next(place.x, place.y) : undefined;
      if (!way) monster.wait += step;
      takeStep(world, entity, way ?? WAYS[world.dice.pick(WAY_NAMES)]);
    }
  });
});

function bite(world: World, damage: number): void {
  const entity = world.only(Hero);
  const hero = world.get(entity, Hero);
  if (hero.safe > 0) return;
  hero.safe = DURATION.safe;
  world.emit(Bitten, world.get(entity, Position));
  if (hurt(world, entity, damage) <= 0) world.end('lost', english.endings.lost);
}
