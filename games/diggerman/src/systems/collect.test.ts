import { play } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Hidden, Loot } from '../index.ts';
import { field, hold, placesOf } from '../scene.fixture.ts';

it.each([
  ['barrel', 'B'],
  ['gold', 'G'],
])('shows a hidden %s once he is within 4', (kind, mark) => {
  const sim = field('@###', { put: [[kind, 6, 0]] });
  play(sim, 'right');
  expect(sim.text()).not.toContain(mark);
  play(sim, 'right');
  expect(sim.text()).toContain(mark);
});

it.each([
  ['barrel', { score: 1000, oil: 0 }],
  ['gold', { score: 10, gold: 1 }],
  ['sonar', { score: 75, sonar: 3 }],
  ['water', { score: 100, water: 10 }],
])('takes a %s within 3', (kind, gains) => {
  const sim = field('@...', { put: [[kind, 5, 0]] });
  play(sim, 'right');
  expect(sim.stats().score).toBe(0);
  play(sim, 'right', 5);
  expect(sim.stats()).toMatchObject(gains);
  expect(placesOf(sim, Loot)).toEqual([]);
});

it('measures in straight lines', () => {
  const put = [
    ['gold', 2, 2],
    ['gold', 3, 1],
    ['gold', 3, 3],
  ];
  const sim = field('@#\n##', { put });
  play(sim, 1);
  expect([placesOf(sim, Loot), placesOf(sim, Hidden)]).toEqual([
    [
      [3, 1],
      [3, 3],
    ],
    [[3, 3]],
  ]);
});

it('leaves buried gold alone when a protester walks over it', () => {
  const sim = field('@#...P', { put: [['gold', 16, 0]] });
  play(sim, 60);
  expect([placesOf(sim, Loot), sim.stats().score]).toEqual([[[16, 0]], 0]);
});

describe('the sonar', () => {
  const put = [
    ['barrel', 12, 0],
    ['gold', 8, 8],
    ['barrel', 9, 8],
    ['gold', 16, 12],
  ];

  it('spends a charge to show all within 12', () => {
    const sim = field('@####\n#####\n#####\n#####', { put });
    play(sim, 'sonar');
    expect([placesOf(sim, Hidden), sim.stats().sonar]).toEqual([
      [
        [9, 8],
        [16, 12],
      ],
      0,
    ]);
  });

  it('does nothing without a charge', () => {
    const sim = field('@####\n#####\n#####\n#####', { put });
    play(sim, 'sonar', hold('right', 2), 'sonar');
    expect([placesOf(sim, Hidden).length, sim.stats().sonar]).toEqual([2, 0]);
  });
});
