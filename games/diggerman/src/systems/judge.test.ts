import { createSimulation } from '@tickloom/core';
import { createScene, eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game, { Boulder, Died, Loot, Protester } from '../index.ts';
import { diggerAt, dirtLeft, hold, placesOf } from '../scene.fixture.ts';
import { spawnLoot } from '../spawn.ts';

const FRESH = { health: 100, water: 5, gold: 0, sonar: 1 };

/** A field whose only loot is some gold and a barrel on the surface, to his right. */
const nearlyDone = () =>
  createScene(game, {
    arrange(world) {
      for (const loot of world.query(Loot)) world.despawn(loot);
      spawnLoot(world, { x: 34, y: 0 }, 'gold');
      spawnLoot(world, { x: 40, y: 0 }, 'barrel');
    },
  });

it('begins the next level with the last barrel, and carries over only score and lives', () => {
  const sim = nearlyDone();
  play(sim, 'squirt', 'sonar', hold('right', 7));
  expect(sim.stats()).toEqual({ ...FRESH, level: 1, lives: 3, oil: 3, score: 1010 });
  expect([diggerAt(sim), placesOf(sim, Protester)]).toEqual([[30, 0], []]);
  play(sim, 1);
  expect(placesOf(sim, Protester)).toEqual([[60, 0]]);
});

it('takes a life for giving up, and makes the same level anew', () => {
  const sim = nearlyDone();
  const boulders = placesOf(sim, Boulder);
  play(sim, 'squirt', hold('right', 2), hold('down', 3), 'giveUp');
  expect(sim.stats()).toEqual({ ...FRESH, level: 0, lives: 2, oil: 2, score: 10 });
  expect([diggerAt(sim), dirtLeft(sim)]).toEqual([[30, 0], 3616 - 32]);
  expect(placesOf(sim, Boulder)).not.toEqual(boulders);
});

it('counts a death in the tick of the last barrel', () => {
  const sim = nearlyDone();
  play(sim, hold('right', 6));
  sim.step(['right', 'giveUp']);
  expect(sim.stats()).toMatchObject({ level: 0, lives: 2, score: 1010 });
});

it('is over with the third life, and says why', () => {
  const sim = createSimulation(game, { settings: { level: 3 } });
  expect(eventsDuring(sim, Died, 'giveUp', 'giveUp').map(({ lives }) => lives)).toEqual([2, 1]);
  playUntil(sim, () => sim.status !== 'playing');
  expect([sim.status, sim.stats().lives, sim.stats().health]).toEqual(['over', 0, 0]);
  expect(sim.world.reason).toBe('The protesters shouted you down on level 3, and that was your last life.');
});
