import { defineComponent, defineEvent, defineGame, defineSystem, drawText, Position, tileOf } from '@tickloom/core';
import { expect, it } from 'vitest';
import { createScene, eventsDuring, picture, play, playBot, playUntil } from './index.ts';

const Hero = defineComponent('Hero', {});
const Walked = defineEvent('walked');
const walk = defineSystem('walk', (world) => {
  if (!world.input({}).has('right')) return;
  world.get(world.only(Hero), Position).x += 10;
  world.emit(Walked, { tick: world.tick });
});
const game = defineGame({
  id: 'walk',
  version: 1,
  clock: 20,
  input: { held: ['right'] },
  map: { unitsPerTile: 10 },
  uses: [Hero, Position],
  setup: (world) => world.map.reset(2, 1),
  systems: [walk],
  stats: () => ({}),
  text: (world) =>
    drawText(
      world.map,
      (tile) => '.#~'[tile],
      world.query(Hero).map((hero) => [tileOf(world, hero), '@']),
    ),
  bot: () => () => ['right'],
});
const scene = (drawn, options) => createScene(game, { picture: drawn, legend: { '~': 2, '@': [Hero] }, ...options });

it('builds tiles and entities from a picture', () => {
  const drawn = `
    #~.
    .@.`;
  expect(scene(drawn).text()).toBe(picture(drawn));
});

it('runs the game’s own setup without a picture, and then arranges', () => {
  expect(createScene(game, { arrange: (world) => world.map.set(1, 0, 1) }).text()).toBe('.#');
});

it('names a ragged row and an unknown character', () => {
  expect(() => scene('..\n.')).toThrow('Row 2 of the picture has 1 characters');
  expect(() => scene('.?')).toThrow('holds "?", which the legend lacks');
});

it('plays presses, pauses and holds, and collects their events', () => {
  const sim = scene('@....');
  expect(eventsDuring(sim, Walked, 'right', 2, { hold: ['right'], ticks: 2 })).toEqual([
    { tick: 1 },
    { tick: 4 },
    { tick: 5 },
  ]);
  expect(sim.text()).toBe('...@.');
});

it('runs only the systems that it is given', () => {
  const sim = scene('@.', { systems: [] });
  play(sim, 'right');
  expect(sim.text()).toBe('@.');
});

it('waits for a condition, and shows the scene if it never holds', () => {
  const sim = scene('@....');
  expect(playUntil(sim, () => sim.text() === '..@..', { hold: ['right'] })).toBe(2);
  expect(() => playUntil(sim, () => false, { limit: 3 })).toThrow(/after 3 ticks:\n\.\.@\.\./);
  playBot(sim, { until: () => sim.text().endsWith('@') });
  expect(sim.tick).toBe(7);
});

it('refuses NaN ticks, with which it would play nothing or never stop', () => {
  const [sim, limit] = [scene('@.'), Number.NaN];
  expect(() => play(sim, limit)).toThrow('must be 0 or more, not NaN');
  expect(() => playUntil(sim, () => false, { limit })).toThrow('"limit" must be 0 or more');
  expect(() => playBot(sim, { limit })).toThrow('"limit" must be 0 or more');
});
