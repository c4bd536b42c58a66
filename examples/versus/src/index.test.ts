import { autoplay, avatarOf, createSimulation, Position, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { checkGame, checkSaves, createScene, play, playBot, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Fish, Penguin } from './components.ts';
import { Bumped } from './events.ts';
import { TILES } from './floe.ts';
import game from './index.ts';
import { spawnPenguin } from './penguins.ts';
import { Round } from './rounds.ts';
import { DURATION } from './settings.ts';

const penguin = (player: number) => (world: World, place: Point) => {
  world.map.set(place.x, place.y, TILES.ice);
  spawnPenguin(world, player, place);
};
const fish = (world: World, place: Point) => {
  world.map.set(place.x, place.y, TILES.ice);
  world.spawn(Fish, Position.with(place));
};

/** A bout that has just begun, on a strip of ice that is drawn as `text` draws it, with sea above and below. */
function bout(strip: string) {
  const sea = '~'.repeat(strip.length);
  const sim = createScene(game, {
    picture: [sea, strip, sea].join('\n'),
    legend: { '~': TILES.water, _: TILES.ice, 1: penguin(0), 2: penguin(1), f: fish },
    arrange: (world) => Round.set(world, 'bout'),
  });
  const placeOf = (player: number) => sim.world.get(avatarOf(sim.world, player) ?? 0, Position).x;
  return { sim, placeOf };
}

it('is nothing but its seed and its inputs', () => {
  checkGame(game, { seeds: [1], ticks: 300, settings: { players: 1 } });
  checkGame(game, { seeds: [2], ticks: 500, input: 'bot' });
});

it('opens the saves of every release, and plays as it did under this version', () => {
  const kept = import.meta.glob<string>('../releases/**/*.tickloom', { query: '?raw', import: 'default', eager: true });
  checkSaves(game, Object.values(kept));
});

it('holds both penguins until the countdown is over', () => {
  const sim = createSimulation(game);
  const before = sim.text();
  play(sim, { hold: ['right', 'dash'], ticks: DURATION.countdown });
  expect(sim.text()).toBe(before);
  play(sim, { hold: ['right'], ticks: 30 });
  expect(sim.text()).not.toBe(before);
});

it('gives each player a penguin of their own', () => {
  const { sim, placeOf } = bout('~1___2~');
  sim.step([], ['left']);
  expect(placeOf(0)).toBe(1);
  expect(placeOf(1)).toBeLessThan(5);
});

it('lets a dash shove the rival in, and cracks the ice where they met', () => {
  const { sim } = bout('~1_2__~~');
  play(sim, 'dash', 60);
  expect(sim.text()).toContain('~_1x__2~');
  expect(sim.stats()).toEqual({ red: 1, gold: 0 });
});

it('parts penguins that only lean on each other', () => {
  const { sim, placeOf } = bout('~___12___~');
  playUntil(sim, () => sim.world.events(Bumped).length > 0, { hold: ['right'] });
  play(sim, 30);
  expect(placeOf(1) - placeOf(0)).toBeGreaterThan(1.5);
});

it('gives the round away for a dash that misses', () => {
  const { sim } = bout('~2_1__~~');
  play(sim, 'dash', 60);
  expect(sim.stats()).toEqual({ red: 0, gold: 1 });
});

it('gives nobody the round when both fall at once', () => {
  const { sim } = bout('~~1_2~~');
  while (Round.current(sim.world) === 'bout') sim.step(['left'], ['right']);
  expect(sim.stats()).toEqual({ red: 0, gold: 0 });
});

it('allows no second dash until the penguin has rested', () => {
  const [once, twice] = [1, 'dash' as const].map((again) => {
    const { sim, placeOf } = bout('1____________2');
    play(sim, 'dash', 30, again, 30);
    return placeOf(0);
  });
  expect(twice).toBe(once);
});

it('makes a penguin that has eaten harder to shove', () => {
  const [lean, fed] = ['_1___2_________', '_1__f2_________'].map((picture) => {
    const { sim, placeOf } = bout(picture);
    for (let tick = 0; tick < 8; tick++) sim.step([], ['left']);
    play(sim, 60);
    const before = placeOf(1);
    play(sim, 'dash', 80);
    return { flight: placeOf(1) - before, isFed: sim.world.get(avatarOf(sim.world, 1) ?? 0, Penguin).fed > 0 };
  });
  expect([lean.isFed, fed.isFed]).toEqual([false, true]);
  expect(fed.flight).toBeLessThan(lean.flight * 0.8);
});

it('melts the floe from under penguins that only stand there', () => {
  const sim = createSimulation(game);
  playUntil(sim, () => Round.current(sim.world) === 'cheer', { limit: 3000 });
  playUntil(sim, () => Round.current(sim.world) === 'countdown');
  expect(sim.text()).not.toMatch(/x/i);
});

it('lets the computer beat a lone player who does nothing', () => {
  const sim = createSimulation(game, { settings: { players: 1, rounds: 2 } });
  playUntil(sim, () => sim.status !== 'playing');
  expect([sim.status, sim.world.reason]).toEqual(['lost', 'Gold rules the floe, 2 to 0.']);
});

it.each([0, 1])('has a bot that wins from seat %i against a player who mashes keys', (botSeat) => {
  const sim = createSimulation(game);
  const [bots, mashers] = [autoplay(sim, 'bot'), autoplay(sim, 'random')];
  while (sim.status === 'playing') {
    const inputs = mashers();
    inputs[botSeat] = bots()[botSeat];
    sim.step(...inputs);
  }
  expect(Object.values(sim.stats())[botSeat]).toBe(3);
});

it('favours neither seat', () => {
  const redWins = Array.from({ length: 20 }, (_, seed) => {
    const sim = createSimulation(game, { seed, settings: { rounds: 1 } });
    playBot(sim, { seed });
    return sim.stats().red;
  }).filter(Boolean).length;
  expect(Math.abs(redWins - 10)).toBeLessThan(6);
});
