import {
  anyWay,
  cellSteps,
  defineKit,
  defineSystem,
  distancesTo,
  type Entity,
  type Gait,
  hurt,
  PathFollower,
  Position,
  pathfind,
  type ReadonlyWorld,
  randomWalk,
  type World,
  without,
} from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Hero, Monster, Quest } from '../components.ts';
import { Bitten, Slammed, WoundUp } from '../events.ts';
import { places } from '../places.ts';
import { DURATION, MONSTERS } from '../settings.ts';
import { english } from '../words/english.ts';

function paused(world: ReadonlyWorld, entity: Entity): boolean {
  const { kind, wait } = world.get(entity, Monster);
  return wait > 0 || (kind === 'king' && Quest.current(world) !== 'fightKing');
}

/** A monster follows a hero who is in sight, and winds up before it bites. That is the time to strike or step back. */
const stalk = defineSystem('stalk', (world) => {
  const hero = world.only(Hero);
  const prey = world.get(hero, Position);
  world.each([Monster, Position], (monster, place, entity) => {
    if (paused(world, entity)) return;
    const { kind, isWindingUp } = monster;
    const { step, windUp, reach, sight, damage } = MONSTERS[kind];
    const isInReach = distance(place, prey) <= reach;
    if (isWindingUp) {
      Object.assign(monster, { isWindingUp: false, wait: step });
      if (kind === 'king') world.emit(Slammed, place);
      if (isInReach) bite(world, hero, damage);
    } else if (isInReach) {
      Object.assign(monster, { isWindingUp: true, wait: windUp });
      world.emit(WoundUp, place);
    } else if (distancesTo(world, prey, { cost: places.cost }).at(place.x, place.y) <= sight) {
      world.add(entity, PathFollower.with({ target: hero }));
    } else world.remove(entity, PathFollower);
  });
});

function bite(world: World, hero: Entity, damage: number): void {
  if (world.get(hero, Hero).safe > 0) return;
  world.get(hero, Hero).safe = DURATION.safe;
  world.emit(Bitten, world.get(hero, Position));
  if (hurt(world, hero, damage) <= 0) world.end('lost', english.endings.lost);
}

/** A step along the path, and then a rest. */
const plod: Gait = {
  follow(world, entity, distances): void {
    cellSteps().follow(world, entity, distances);
    const monster = world.get(entity, Monster);
    monster.wait = MONSTERS[monster.kind].step;
  },
};

const wander = randomWalk({ walk: anyWay(), among: [Monster, without(PathFollower)], paused });
const chase = pathfind({ gait: plod, cost: places.cost, among: [Monster], paused });

/** Says where each monster wants to go. `collision` and `movement` then take it there. */
export const hunt = defineKit('hunt', [stalk, wander, chase]);
