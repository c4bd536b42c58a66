import { type Component, createSimulation, Position, type World } from '@tickloom/core';
import { checkGame, checkSaves, createScene, eventsDuring, play, playBot, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Acorn, Beetle, Flag, Gate, Hero, Key, Lantern, Mushroom } from './components.ts';
import { Stomped } from './events.ts';
import game from './index.ts';
import { BEETLE_RANGE, DURATION } from './settings.ts';
import { TILES } from './tiles.ts';

const first = (world: World, kind: Component) => world.get(world.query(kind)[0], Position);

/** A level, with the hero put some way from its first thing of a kind. */
const beside = (kind: Component, { dx = 0, dy = 0, level = 1 } = {}) =>
  createScene(game, {
    settings: { level },
    arrange(world) {
      const { x, y } = first(world, kind);
      Object.assign(first(world, Hero), { x: x + dx, y: y + dy });
    },
  });
const heroOf = ({ world }: ReturnType<typeof beside>) => world.get(world.only(Hero), Position);

it('is nothing but its seed and its inputs', () => {
  checkGame(game, { seeds: [1], ticks: 60 });
  checkGame(game, { seeds: [2], input: 'bot', ticks: 120, settings: { level: 3 } });
});

it('opens the saves of every release, and plays as it did under this version', () => {
  const kept = import.meta.glob<string>('../releases/**/*.tickloom', { query: '?raw', import: 'default', eager: true });
  checkSaves(game, Object.values(kept));
});

it('can be won', () => {
  const sim = createSimulation(game);
  playBot(sim, { limit: 10_000 });
  expect(sim.status, sim.text()).toBe('won');
});

it('counts each acorn that it takes from the level', () => {
  const sim = beside(Acorn);
  const all = sim.world.query(Acorn).length;
  play(sim, 30);
  expect(sim.stats().acorns).toBeGreaterThan(0);
  expect(sim.stats().acorns).toBe(all - sim.world.query(Acorn).length);
});

it('squashes a beetle that is landed on, and is hurt by one that walks up', () => {
  const [above, ahead] = [beside(Beetle, { dy: -1.5 }), beside(Beetle, { dx: -1.5 })];
  expect([above, ahead].map((sim) => eventsDuring(sim, Stomped, 60).length)).toEqual([1, 0]);
  expect([above, ahead].map((sim) => sim.stats().tumbles)).toEqual([0, 1]);
});

it('keeps beetles on their ground and near their homes', () => {
  const sim = createSimulation(game, { settings: { level: 3 } });
  play(sim, 1000);
  const strays = sim.world.query(Beetle).filter((beetle) => {
    const { x, y } = sim.world.get(beetle, Position);
    return y > sim.world.map.height || Math.abs(x - sim.world.get(beetle, Beetle).homeX) > BEETLE_RANGE + 0.1;
  });
  expect(strays).toEqual([]);
});

it('brings the hero back from thorns to the last lantern', () => {
  const sim = beside(Lantern);
  const lantern = heroOf(sim).x;
  playUntil(sim, () => sim.stats().tumbles === 1, { hold: ['right'] });
  expect(sim.world.map.get(Math.round(heroOf(sim).x), Math.round(heroOf(sim).y))).toBe(TILES.Thorns);
  play(sim, DURATION.hurt);
  expect(heroOf(sim).x).toBe(lantern);
});

it('throws the hero from a mushroom to twice the height of a jump', () => {
  const sim = beside(Mushroom);
  const ground = heroOf(sim).y;
  play(sim, 30);
  expect(ground - heroOf(sim).y).toBeGreaterThan(6.8);
});

it('bars the way with a gate until its key is found', () => {
  const [locked, opened] = [beside(Gate, { dx: -1.5, dy: 1, level: 2 }), beside(Key, { level: 2 })];
  const start = heroOf(locked).x;
  for (const sim of [locked, opened]) play(sim, { hold: ['right', 'jump'], ticks: 50 });
  expect(heroOf(locked).x - start).toBeLessThan(1);
  expect([locked, opened].map(({ world }) => world.query(Gate).length)).toEqual([1, 0]);
});

it('begins the next level after a cheer at the flag', () => {
  const sim = beside(Flag);
  play(sim, DURATION.cheer);
  expect(sim.stats().level).toBe(1);
  play(sim, 1);
  expect(sim.stats().level).toBe(2);
});
