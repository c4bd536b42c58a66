import { avatarOf, createSimulation, Health, Position } from '@tickloom/core';
import { checkGame, checkOnline, createScene, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game, { Boulder, Digger, Downed, Loot, Protester, Water } from './index.ts';
import { dirtLeft, field, hold, placesOf, protesterAt } from './scene.fixture.ts';
import { spawnBoulder, spawnLoot } from './spawn.ts';

const settings = { players: 2 };
const both = ({ world }, figure) => [0, 1].map((player) => figure(world, avatarOf(world, player)));
const health = (world, digger) => world.get(digger, Health).current;

it('starts two diggers on either side of the shaft, each with his own keys and tools', () => {
  const sim = createSimulation(game, { settings });
  expect(sim.text().slice(26, 38)).toBe('@@@@....&&&&');
  sim.step(['squirt'], ['right']);
  expect(sim.text().slice(26, 39)).toBe('@@@@~~~~.&&&&');
  expect(both(sim, Water.count)).toEqual([4, 5]);
});

it('takes a shared life for a downed digger, keeps the field, and brings him back afresh after 3 s', () => {
  const sim = createSimulation(game, { settings });
  play(sim, 'squirt', hold('down', 9));
  const [dirt, boulders] = [dirtLeft(sim), placesOf(sim, Boulder)];
  play(sim, 'giveUp', 'giveUp', hold('down', 58));
  expect([sim.stats().lives, placesOf(sim, Downed)]).toEqual([2, [[26, 8]]]);
  play(sim, 1);
  expect([placesOf(sim, Downed), placesOf(sim, Digger)[0]]).toEqual([[], [26, 0]]);
  expect([both(sim, health), both(sim, Water.count)]).toEqual([
    [10, 10],
    [5, 5],
  ]);
  expect([dirtLeft(sim), placesOf(sim, Boulder)]).toEqual([dirt, boulders]);
});

it('is over at no lives, even if both fall with the last', () => {
  const sim = createSimulation(game, { settings });
  sim.step(['giveUp'], ['giveUp']);
  play(sim, 60);
  sim.step(['giveUp'], ['giveUp']);
  expect([sim.status, sim.stats().lives]).toEqual(['over', 0]);
});

it("ends the level for both with either's last barrel, while the other is down", () => {
  const sim = createScene(game, {
    settings,
    arrange(world) {
      for (const loot of world.query(Loot)) world.despawn(loot);
      spawnLoot(world, { x: 38, y: 0 }, 'barrel');
    },
  });
  sim.step(['giveUp'], ['right']);
  expect(sim.stats()).toMatchObject({ level: 1, lives: 2, score: 1000, health: 100 });
});

it('drops a boulder on a friend, once', () => {
  const sim = createScene(game, {
    settings,
    arrange(world) {
      spawnBoulder(world, { x: 30, y: 8 });
      Object.assign(world.get(avatarOf(world, 1), Position), { x: 30, y: 14 });
    },
  });
  play(sim, 60);
  expect([sim.stats().lives, both(sim, health).map((points) => points > 0)]).toEqual([2, [true, false]]);
});

it('has a protester go for the nearer digger, and shout at him alone', () => {
  const sim = field('@....P..&');
  playUntil(sim, () => sim.stats().health < 100);
  expect(both(sim, health)).toEqual([10, 8]);
});

it('has a protester go for the digger in sight, and not for one who is down', () => {
  const sim = field('@#P.....&');
  play(sim, 5);
  expect(protesterAt(sim)).toEqual([10, 0]);

  const downed = field('@#P.....&', { arrange: (world) => world.add(avatarOf(world, 1), Downed) });
  play(downed, 5);
  expect(downed.world.get(downed.world.only(Protester), Protester).doing).toBe('wandering');
});

it('brings protesters on three times as often', () => {
  const sim = createSimulation(game, { settings });
  expect(playUntil(sim, () => sim.world.query(Protester).length === 2)).toBe(1 + 66);
});

it('is nothing but its seed and its inputs, over a bad network too', () => {
  checkGame(game, { seeds: [1], ticks: 200, settings });
  checkOnline(game, { settings: { players: 2, level: 12 }, seeds: [1] });
});
