import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Master } from '../index.ts';
import { hold, house, wait, where } from '../scene.fixture.ts';

const WITH_A_SENTRY = `
  M.........@..........
  ##########.##########
  ##########Z##########`;

it('waits while nobody has smelled the player', () => {
  const sim = house(WITH_A_SENTRY, { smell: 1 });
  play(sim, wait(3));
  expect(where(sim, Master)).toEqual({ x: 0, y: 0 });
});

it('hunts at its own speed when it smells him', () => {
  const sim = house('M.....@', { smell: 6, masterSpeed: 1.5 });
  play(sim, wait(2));
  expect(where(sim, Master).x).toBe(3);
});

it('hunts from anywhere while another zombie smells him', () => {
  const sim = house(WITH_A_SENTRY, { smell: 2, chaseSpeed: 0 });
  play(sim, wait(10));
  expect(sim.world.reason).toBe('The master caught you.');
});

it('changes its mind only once a decision period', () => {
  const sim = house('M......@', { smell: 6, masterDecisionPeriod: 3 });
  play(sim, hold('left', 1), wait(2));
  expect(where(sim, Master).x).toBe(0);
  play(sim, wait(1));
  expect(where(sim, Master).x).toBe(1);
});

it('walks to where he was last smelled, and waits there', () => {
  const sim = house(WITH_A_SENTRY, { smell: 4, chaseSpeed: 0 });
  play(sim, hold('right run', 5), wait(15));
  expect([sim.status, where(sim, Master)]).toEqual(['playing', { x: 12, y: 0 }]);
});
