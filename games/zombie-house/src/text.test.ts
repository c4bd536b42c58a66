import { expect, it } from 'vitest';
import { lighting } from './lighting.ts';
import { house } from './scene.fixture.ts';

it('fades the light to black at the sight distance, and hides a zombie beyond it', () => {
  const sim = house('@.Z...Z', { sight: 4 });
  const levels = [0, 1, 2, 3, 4].map((x) => lighting.at(sim.world, x, 0));
  expect(levels).toEqual([...new Set(levels)].sort((a, b) => b - a));
  expect([levels[0], levels[4]]).toEqual([1, 0]);
  expect(sim.text()).toBe('@.Z.   ');
});

it.each(['#', 'o'])('leaves what is behind %s in shadow', (obstacle) => {
  expect(house(`@${obstacle}Z.`).text()).toBe(`@${obstacle}  `);
});

it('shows what a fire lights', () => {
  expect(house('@#.*..M.L', { sight: 2 }).text()).toBe('@#***.M.L');
});

it('lets traps glint in the dark within hearing', () => {
  expect(house('@#.^.^', { hearing: 4 }).text()).toBe('@# ^  ');
});
