import { createSimulation, Position, Walker } from '@tickloom/core';
import { chebyshevDistance, distance } from '@tickloom/grid';
import { checkGame, checkSaves, play } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import game, { Cloud, Creature, Fighter, Loot, Named, Player, Thing, Wolf } from './index.ts';
import { about, drawn, lives, meadow, shares } from './scene.fixture.ts';

const worlds = (count, options) =>
  Array.from({ length: count }, (_, seed) => createSimulation(game, { seed, ...options }));
const kindsOf = ({ world }, ...terms) => Array.from(world.query(...terms), (thing) => world.get(thing, Thing).kind);
const placesOf = ({ world }, ...terms) => Array.from(world.query(...terms), (one) => ({ ...world.get(one, Position) }));
const CROWDED = { width: 14, height: 14, creatures: 1, items: 0, spinach: 0, clouds: 97 };

describe('a new world', () => {
  it('has 50 creatures, 20 items, 20 spinach and 10 clouds on 48 x 36 cells', () => {
    const sim = createSimulation(game);
    const spinach = kindsOf(sim, Loot).filter((kind) => kind === 'spinach');
    expect(
      [kindsOf(sim, Creature), kindsOf(sim, Loot), spinach, kindsOf(sim, Cloud)].map(({ length }) => length),
    ).toEqual([50, 40, 20, 10]);
    expect([sim.world.map.width, sim.world.map.height]).toEqual([48, 36]);
    expect(new Set(lives(sim))).toEqual(new Set([100]));
  });

  it('draws creatures and items with equal odds', () => {
    const sims = worlds(3, { settings: { creatures: 400, items: 400, spinach: 0 } });
    const [fifth, third] = [about(20), about(33)];
    const found = (term) => shares(sims.flatMap((sim) => kindsOf(sim, term)));
    expect(found(Creature)).toEqual({ archer: fifth, warrior: fifth, peasant: fifth, rabbit: fifth, wolf: fifth });
    expect(found(Loot)).toEqual({ arrow: third, sword: third, potion: third });
  });

  it('always has a wolf, and starts the player out of every range, however crowded', () => {
    for (const sim of worlds(15, { settings: CROWDED })) {
      const [start] = placesOf(sim, Player);
      const gaps = [...placesOf(sim, Wolf), ...placesOf(sim, Cloud)].map((threat) => distance(threat, start));
      expect(sim.stats().wolves).toBe(1);
      expect(Math.min(...gaps)).toBeGreaterThan(5);
    }
  });

  it.each([
    ['archer', 10],
    ['guerrier', 0],
  ])('starts the %s with his name, his figures, %i arrows and nothing else', (chosen, arrows) => {
    const { world, stats } = createSimulation(game, { settings: { class: chosen, name: '<b>Zoé' } });
    const player = world.only(Player);
    expect(stats()).toMatchObject({ life: 100, arrows, swords: 0, potions: 0, spinach: 0 });
    expect(world.get(player, Named).name).toBe('<b>Zoé');
    expect({ ...world.get(player, Fighter) }).toEqual({ reach: 6, damage: 15, hit: 70, parry: 60, absorb: 10 });
  });

  it('is 100 x 100 with steps every 5 s and 10 s in the original preset', () => {
    const { world } = createSimulation(game, { preset: 'original' });
    const periods = [Creature, Cloud].map((term) => world.get(world.query(term)[0], Walker).period);
    expect([world.map.width, world.map.height, ...periods]).toEqual([100, 100, 100, 200]);
  });

  it.each([
    [{ class: 'paysan' }, /"class" must be one of archer, guerrier/],
    [{ ...CROWDED, items: 1 }, /14 x 14 world has room for 98 things, not 99/],
  ])('refuses %o', (settings, message) => {
    expect(() => createSimulation(game, { settings })).toThrow(message);
  });

  it('reads as its grid of markers', () => {
    expect(meadow('*.@asp\nAGPRWe').text()).toBe('-1 0 1 2 3 4\n5 6 7 8 9 10');
  });
});

describe('wandering', () => {
  it('takes a creature one of eight steps every 1.5 s and a cloud every 3 s, each on its own timer', () => {
    const sim = createSimulation(game, { seed: 3 });
    const steps = Array(60).fill(0);
    const busyTicks = new Set();
    for (let tick = 0; tick < 60; tick++) {
      const before = placesOf(sim, Walker);
      sim.step();
      placesOf(sim, Walker).forEach((place, index) => {
        steps[index] += chebyshevDistance(place, before[index]);
        if (distance(place, before[index]) > 0) busyTicks.add(tick);
      });
    }
    expect(steps).toEqual([...Array(50).fill(2), ...Array(10).fill(1)]);
    expect(busyTicks.size).toBeGreaterThan(30);
  });

  it('goes to the only free cell, and nowhere if there is none', () => {
    const [loose, penned] = ['Rp\n@.', 'Rp\n@e'].map((picture) => meadow(picture, { wander: true }));
    for (const sim of [loose, penned]) play(sim, 30);
    expect([drawn(loose), drawn(penned)]).toEqual(['.p\n@R', 'Rp\n@e']);
  });

  it('never puts two things on a cell', () => {
    const sim = meadow('RRR.p\nR.@.R\nAA.GG', { wander: true, creatureSeconds: 0.1 });
    for (let tick = 0; tick < 200; tick++) {
      sim.step([['up', 'left', 'down', 'right'][(tick >> 3) % 4]]);
      expect(drawn(sim).match(/[^.\n]/g)).toHaveLength(11);
    }
  });
});

describe('the whole game', () => {
  it('opens its old saves, and plays as it did when its version was last raised', () => {
    const saves = import.meta.glob('../fixtures/*.tickloom', { query: '?raw', import: 'default', eager: true });
    checkSaves(game, Object.values(saves));
  });

  it('is nothing but its seed and its inputs', () => {
    checkGame(game, { seeds: [1], ticks: 200 });
    checkGame(game, {
      seeds: [2],
      ticks: 300,
      input: 'bot',
      settings: { class: 'guerrier', width: 20, height: 14, creatures: 15 },
    });
  }, 60_000);
});
