import { createSimulation } from '@tickloom/core';
import { checkGame, checkSaves, playBot } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import game from './index.ts';
import { seeds } from './scene.fixture.ts';

function escapes(preset, seed) {
  const sim = createSimulation(game, { preset, seed });
  playBot(sim, { limit: 18_000 });
  return sim.status === 'won';
}

describe('the whole game', { timeout: 120_000 }, () => {
  it('opens its old saves, and plays as it did when its version was last raised', () => {
    const saves = import.meta.glob('../fixtures/*.tickloom', { query: '?raw', import: 'default', eager: true });
    checkSaves(game, Object.values(saves));
  });

  it('is nothing but its seed and its inputs on level 1', () => checkGame(game, { seeds: [1, 2] }));

  it('is nothing but its seed and its inputs on level 5', () =>
    checkGame(game, { preset: 'level-5', seeds: [1], ticks: 240, input: 'bot' }));

  it('is escaped by the bot on most seeds of level 1', () => {
    expect(seeds(20).filter((seed) => escapes('level-1', seed)).length).toBeGreaterThanOrEqual(15);
  });

  it.each([
    ['level-2', 6],
    ['level-3', 13],
    ['level-4', 18],
    ['level-5', 5],
  ])('is escaped by the bot on %s with seed %d', (preset, seed) => expect(escapes(preset, seed)).toBe(true));

  it('keeps a snapshot of level 5 under 40 kB', () => {
    const sim = createSimulation(game, { preset: 'level-5', seed: 5 });
    playBot(sim, { limit: 300 });
    expect(JSON.stringify(sim.snapshot()).length).toBeLessThan(40_000);
  });
});
