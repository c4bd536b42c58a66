import { createSimulation } from '@tickloom/core';
import { checkGame, createScene, play, playBot, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game from './index.ts';
import { legend } from './levels.ts';

it('is nothing but its seed and its inputs', () => {
  checkGame(game);
  checkGame(game, { input: 'bot', seeds: [1], ticks: 700 });
});

it('is won by the bot', () => {
  const sim = createSimulation(game, { seed: 2 });
  playBot(sim);
  expect([sim.status, sim.stats().garden]).toEqual(['won', 3]);
});

it('is lost without shakers', () => {
  const sim = createSimulation(game, { seed: 1 });
  playUntil(sim, () => sim.status !== 'playing');
  expect(sim.status).toBe('lost');
});

it('always leaves the slugs a way', () => {
  const sim = createScene(game, { picture: 'o.C\n...', legend });
  for (const y of [0, 1]) play(sim, { hold: { actions: ['build'], axes: { x: 1, y } }, ticks: 1 });
  expect(sim.text()).toBe('oSC\n...');
});
