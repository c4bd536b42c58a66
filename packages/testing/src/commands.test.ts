import { defineResource, defineSystem, field, Position } from '@tickloom/core';
import { expect, test } from 'vitest';
import { checkGame, checkOnline, createScene, play } from './index.ts';
import { createSkirmish, March, Recruit, Unit } from './skirmish.fixture.ts';

test('a script sends a command for one tick', () => {
  const sim = createScene(createSkirmish(), { picture: '.u.', legend: { u: [Unit] } });
  play(sim, Recruit.with(), 3, March.with({ units: [1, 2], x: 2 }));
  expect([sim.tick, sim.stats().units, sim.world.get(1, Position).x]).toEqual([5, 2, 2]);
});

test.each([60, 'turns'])('checkGame finds a fault that only a command reaches, with the clock at %s', (clock) => {
  let marches = 0;
  const tire = defineSystem('tire', (world) => {
    for (const { units } of world.commands(March)) for (const unit of units) world.get(unit, Position).x += marches++;
  });
  checkGame(createSkirmish({ clock }), { seeds: [1], ticks: 200 });
  expect(() => checkGame(createSkirmish({ clock, systems: [tire] }), { seeds: [1] })).toThrow(/"tire"/);
});

test.each([30, 'turns'])('checkOnline sends commands over a bad network, with the clock at %s', (clock) => {
  expect(checkOnline(createSkirmish({ clock })).commands).toBeGreaterThan(30);
});

test('the checks take a resource with outside state', () => {
  const Ledger = defineResource('Ledger', {
    seen: field.outside({
      create: () => new Set<number>(),
      save: (seen) => [...seen],
      load: (saved) => new Set(saved),
    }),
  });
  const note = defineSystem(
    'note',
    (world) => {
      for (const { x } of world.commands(March)) world.resource(Ledger).seen.add(x);
    },
    { uses: [Ledger] },
  );
  const game = createSkirmish({ clock: 20, systems: [note] });
  checkGame(game, { seeds: [1], ticks: 100 });
  expect(checkOnline(game, { seeds: [1], seconds: 6 }).ticks).toBeGreaterThan(100);
});
