import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Blasted } from '../index.ts';
import { city } from '../scene.fixture.ts';
import { gas } from './gas.ts';

it('costs 1 health for each Flatulan beside the player, and none for diagonals', () => {
  const sim = city('9F9\n2@.\n939', { systems: [gas] });
  expect(eventsDuring(sim, Blasted, 'up')).toHaveLength(6);
  expect(sim.stats().health).toBe(6);
});

it('costs exactly 9 when nine are cornered, whatever the dice', () => {
  for (let seed = 0; seed < 20; seed++) {
    const sim = city(`9@${'.'.repeat(18)}`, { seed });
    play(sim, 'up');
    expect(sim.stats().health).toBe(3);
  }
});

it('loses the game at 0 health, and never shows less', () => {
  const sim = city('9@..');
  play(sim, 'up', 'up', 'up');
  expect(sim.status).toBe('lost');
  expect(sim.stats()).toEqual({ health: 0, flatulans: 9, turns: 2 });
});
