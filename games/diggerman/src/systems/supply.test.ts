import { eventsDuring } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Appeared } from '../events.ts';
import { countLoot } from '../loot.ts';
import { field, only, ticksWhen } from '../scene.fixture.ts';

const start = (level) => only(['lifetimes', 'supply'], { settings: { level } });

it.each([
  [0, 300],
  [25, 100],
])('on level %i lays out a sonar kit every 600 ticks, for %i ticks', (level, stay) => {
  const sim = start(level);
  const present = ticksWhen(sim, 1200, () => countLoot(sim.world, 'sonar') === 1);
  expect([present[0], present.at(-2), present.at(-1)]).toEqual([600, 600 + stay - 1, 1200]);
  expect(sim.text().startsWith('SSSS.')).toBe(true);
});

it('lays out no second kit beside one that is still there', () => {
  const sim = only(['supply']);
  const kits = eventsDuring(sim, Appeared, 1300).filter(({ kind }) => kind === 'sonar');
  expect(kits).toEqual([{ x: 0, y: 0, kind: 'sonar' }]);
});

it.each([
  [0, 375],
  [25, 1125],
])('on level %i makes a pool in one tick of %i, anywhere that is free', (level, odds) => {
  const sim = start(level);
  const pools = eventsDuring(sim, Appeared, 60 * odds).filter(({ kind }) => kind === 'water');
  expect(Math.abs(pools.length - 60)).toBeLessThan(20);
  expect(pools.every(({ x, y }) => sim.world.map.fits(x, y, 4))).toBe(true);
  expect(new Set(pools.map(({ y }) => y > 0))).toEqual(new Set([true, false]));
});

it('dries a pool up after its time', () => {
  const sim = field('@..', { level: 4, put: [['water', 8, 0]] });
  expect(ticksWhen(sim, 300, () => countLoot(sim.world, 'water') === 0)[0]).toBe(260);
});
