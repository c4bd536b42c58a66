import { createSimulation, Direction, Health } from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { checkGame, eventsDuring, picture, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game, { Cloud, Fighter, Happened, Loot, Named, readJavaSave } from '../index.ts';
import { attacks, drawn, lives } from '../scene.fixture.ts';
import { HERO, javaSave, ONE_OF_EACH } from './save.fixture.ts';

/** Nothing steps in the first ticks of this seed at this pace. */
const SLOW = { creatureSeconds: 60, cloudSeconds: 60 };
const open = (text) => createSimulation(game, { content: readJavaSave(text).content, settings: SLOW, seed: 1 });
const all = ({ world }, component) => Array.from(world.query(component), (one) => ({ ...world.get(one, component) }));

it('takes only its size from the grid, and leaves taken items off the map', () => {
  expect(drawn(open(ONE_OF_EACH))).toBe(
    picture(`
      aspe.......*
      .@..........
      .....AGPRW..`),
  );
});

it('keeps every figure of the save', () => {
  const sim = open(ONE_OF_EACH);
  expect(all(sim, Fighter)).toEqual([
    { reach: 8, damage: 14, absorb: 9, hit: 75, parry: 55 },
    { reach: 12, damage: 11, absorb: 1, hit: 61, parry: 51 },
    { reach: 13, damage: 12, absorb: 2, hit: 62, parry: 52 },
    { reach: 0, damage: 13, absorb: 3, hit: 63, parry: 53 },
    { reach: 0, damage: 14, absorb: 4, hit: 64, parry: 54 },
    { reach: 3, damage: 6, absorb: 5, hit: 65, parry: 55 },
  ]);
  expect(all(sim, Health).map(({ current }) => current)).toEqual([34, 91, 92, 93, 94, 95]);
  expect(all(sim, Direction).slice(2)).toEqual([WAYS.up, WAYS.right, WAYS.down, WAYS.left, WAYS.up]);
  expect(all(sim, Named)).toEqual([{ name: 'Ada' }, { name: 'Jeanne' }]);
  expect(all(sim, Cloud)).toEqual([{ range: 1, damage: 25 }]);
  expect(all(sim, Loot)).toEqual([
    { kind: 'arrow', power: 4, life: 100 },
    { kind: 'sword', power: 6, life: 40 },
    { kind: 'potion', power: 5, life: 100 },
    { kind: 'spinach', power: 7, life: 27 },
  ]);
});

it.each([
  ['rcher', 4],
  ['rrier', 0],
])('fills the bag of "%s", with %i arrows', (word, arrows) => {
  const sim = open(javaSave(`${word} 0 0 Ada 8 34 15 10 70 60 2 1 2 3 4`));
  expect(sim.stats()).toEqual({ life: 34, spinach: 1, potions: 2, swords: 3, arrows, wolves: 0 });
});

it("gives what he carries the figures of the save's taken items, or else of their like", () => {
  const hero = 'rrier 0 0 Ada 8 34 15 10 100 60 2 0 1 2 0';
  const sim = open(
    javaSave(
      hero,
      'PotionSoin 4 5 100 0 0 2',
      'Epee 3 6 0 1 0 0',
      'Epee 3 9 10 1 0 0',
      'Lapin 8 100 15 10 70 60 1 8 0',
    ),
  );
  play(sim, 'drink', attacks(3));
  expect(sim.stats()).toMatchObject({ life: 39, swords: 1 });
  expect(lives(sim)).toEqual([100 - 9 - 9 - 6]);
});

it("spreads a cloud's damage over 2 s, in whole points", () => {
  const sim = open(javaSave(HERO, 'NuageToxique 2 25 -1 0 3 1'));
  const pulses = eventsDuring(sim, Happened, 40).map(({ amount }) => amount);
  expect(new Set(pulses)).toEqual(new Set([2, 3]));
  expect(sim.stats().life).toBe(9);
});

it('never lets a parry heal', () => {
  const sim = open(javaSave('rrier 0 0 Ada 8 34 15 10 70 100 2 0 0 0 0', 'Loup 9 3 6 100 10 100 60 1 1 0'));
  expect(eventsDuring(sim, Happened, 20)).toMatchObject([{ outcome: 'fended', amount: 0 }]);
  expect(sim.stats().life).toBe(34);
});

it('opens a save without wolves for play, and one made after death as lost', () => {
  expect(open(javaSave(HERO)).status).toBe('playing');
  expect(open(javaSave(HERO.replace('34', '-2'))).status).toBe('lost');
});

it('travels in a recording', () => {
  checkGame(game, { ...readJavaSave(ONE_OF_EACH), seeds: [1], ticks: 80 });
}, 30_000);

it.each([
  [{ width: 5000 }, /width: must be a whole number from 1 to 200/],
  [{ width: 4 }, /NuageToxique at 11,0 is outside the 4 x 3 world/],
  [{ things: [{ kind: 'dragon' }] }, /things\.0\.kind/],
  [{ player: null }, /player/],
])('refuses content with %o', (change, message) => {
  const content = { ...readJavaSave(ONE_OF_EACH).content, ...change };
  expect(() => createSimulation(game, { content })).toThrow(message);
});
