import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { attacks, meadow } from '../scene.fixture.ts';

it('lets the player stand at 0 life, and ends the game below it', () => {
  const sim = meadow('@', { life: 10 });
  play(sim, 'bleed');
  expect([sim.status, sim.stats().life]).toEqual(['playing', 0]);
  play(sim, 'bleed');
  expect(sim.status).toBe('lost');
});

it.each([
  ['@W', 'Ada', 'Ada fell to a wolf.'],
  ['@*', ' ', 'You choked in a toxic cloud.'],
])('says what killed him in "%s"', (picture, name, reason) => {
  const sim = meadow(picture, { life: 1, sure: true, name });
  play(sim, 20);
  expect(sim.world.reason).toBe(reason);
});

it('is won with the last wolf, whoever else is left', () => {
  const sim = meadow('@...WWR', { sure: true });
  play(sim, attacks(4));
  expect([sim.status, sim.stats().wolves]).toEqual(['playing', 1]);
  play(sim, attacks(4));
  expect([sim.status, sim.stats().wolves]).toEqual(['won', 0]);
});
