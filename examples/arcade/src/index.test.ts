import { createSimulation, PathFollower } from '@tickloom/core';
import { checkGame, checkSaves, createScene, picture, play, playBot, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Firefly, Keeper, Moth } from './components.ts';
import game from './index.ts';
import { DURATION, HEARTS } from './settings.ts';

const legend = { '@': [Keeper], '*': [Firefly], M: [Moth] };
const garden = (drawing: string) => createScene(game, { picture: drawing, legend });

it('is nothing but its seed and its inputs', () => {
  checkGame(game, { seeds: [1], ticks: 100 });
  checkGame(game, { seeds: [2], input: 'bot', ticks: 200 });
});

it('opens the saves of every release, and plays as it did under this version', () => {
  const kept = import.meta.glob<string>('../releases/**/*.tickloom', { query: '?raw', import: 'default', eager: true });
  checkSaves(game, Object.values(kept));
});

it('can be won', () => {
  const endings = [1, 2, 3, 4, 5].map((seed) => {
    const sim = createSimulation(game, { seed, preset: 'calm' });
    playBot(sim);
    return sim.status;
  });
  expect(endings).toContain('won');
});

it('stops the keeper at a hedge', () => {
  const sim = garden(`
    @..#*
    ...##`);
  play(sim, { hold: ['right'], ticks: 120 });
  expect(sim.text()).toBe(
    picture(`
    ..@#*
    ...##`),
  );
});

it('is won by catching the last firefly', () => {
  const sim = garden('@..*');
  playUntil(sim, () => sim.status !== 'playing', { hold: ['right'] });
  expect(sim.status).toBe('won');
});

it('lures a moth that the lantern shines on, but none behind a hedge', () => {
  const hunters = ['@.M#*', '@#M#*'].map((drawing) => {
    const sim = garden(drawing);
    play(sim, 1);
    return sim.world.query(PathFollower).length;
  });
  expect(hunters).toEqual([1, 0]);
});

it('lures no moth from afar while the lantern is hooded', () => {
  const sim = garden('@......M#*');
  play(sim, { hold: ['hood'], ticks: 30 });
  const gap = () => sim.text().indexOf('M') - sim.text().indexOf('@');
  playUntil(sim, () => gap() <= 2, { hold: ['hood', 'right'] });
  expect(sim.world.query(PathFollower)).toHaveLength(0);
  play(sim, 10);
  expect(sim.world.query(PathFollower)).toHaveLength(1);
});

it('takes one heart a bite, with a pause between bites, until the game is lost', () => {
  const sim = garden('@M#*');
  playUntil(sim, () => sim.stats().hearts < HEARTS);
  play(sim, DURATION.safe - 1);
  expect(sim.stats().hearts).toBe(HEARTS - 1);
  playUntil(sim, () => sim.status !== 'playing');
  expect(sim.status).toBe('lost');
});
