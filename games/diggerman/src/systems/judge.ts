import { defineSystem, type Entity, Health, Position, type World } from '@tickloom/core';
import { Career, Digger, type Harm } from '../components.ts';
import { Cleared, Died } from '../events.ts';
import { countLoot } from '../loot.ts';
import { makeField } from '../setup.ts';

const LAST_WORDS: Readonly<Record<Harm, string>> = {
  shouts: 'The protesters shouted you down',
  boulder: 'A boulder flattened you',
  givingUp: 'You gave up',
};

/** Ends the field when he is dead or the oil is gone. If both come in one tick, the death counts. */
export const judge = defineSystem('judge', (world) => {
  const digger = world.only(Digger);
  if (world.get(digger, Health).current <= 0) loseLife(world, digger);
  else if (countLoot(world, 'barrel') === 0) finishLevel(world);
});

function loseLife(world: World, digger: Entity): void {
  const career = world.resource(Career);
  const harm = world.get(digger, Digger).lastHarm;
  career.outcome = harm;
  career.lives--;
  world.emit(Died, { ...world.get(digger, Position), harm, lives: career.lives });
  if (career.lives > 0) makeField(world);
  else world.end('over', `${LAST_WORDS[harm]} on level ${career.level}, and that was your last life.`);
}

function finishLevel(world: World): void {
  const career = world.resource(Career);
  world.emit(Cleared, { level: career.level });
  career.outcome = 'cleared';
  career.level++;
  makeField(world);
}
