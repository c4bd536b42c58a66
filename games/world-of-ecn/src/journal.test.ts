import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Journal } from './journal.ts';
import { meadow } from './scene.fixture.ts';

const log = ({ world }) => world.resource(Journal).entries;

it('puts the newest first, and sums up a run of like happenings', () => {
  const sim = meadow('*@p');
  play(sim, 'pickUp', 11);
  expect(log(sim)).toEqual([
    { player: 0, outcome: 'poisoned', kind: 'cloud', amount: 9, times: 3 },
    { player: 0, outcome: 'took', kind: 'potion', amount: 0, times: 1 },
  ]);
});

it('keeps the latest 8 entries, through a restore too', () => {
  const sim = meadow('@');
  for (let count = 0; count < 6; count++) play(sim, 'pickUp', 'eat');
  const other = meadow('@');
  other.restore(sim.snapshot());
  expect(log(other)).toHaveLength(8);
  expect(log(other)).toEqual(log(sim));
});
