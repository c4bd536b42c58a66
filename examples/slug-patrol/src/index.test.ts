import { createSimulation } from '@tickloom/core';
import { checkGame, createScene, playBot, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game from './index.ts';
import { legend } from './levels.ts';
import { Build } from './systems/build.ts';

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
  for (const y of [0, 1]) sim.step({ commands: [Build.with({ x: 1, y })] });
  expect(sim.text()).toBe('oSC\n...');
});
