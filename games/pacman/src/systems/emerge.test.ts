import { createSimulation } from '@tickloom/core';
import { play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Emerged } from '../events.ts';
import game, { Caught } from '../index.ts';
import { ghostOf, positionOf } from '../scene.fixture.ts';

it('floats a ghost straight up from the centre line to the first floor tile', () => {
  const sim = createSimulation(game);
  play(sim, 180 + 25);
  expect(positionOf(sim, ghostOf(sim))).toEqual([1350, 1300]);
  playUntil(sim, () => sim.world.events(Emerged).length > 0);
  expect(positionOf(sim, ghostOf(sim))).toEqual([1350, 1100]);
});

it('keeps a ghost harmless until it is out, even right under Pacman', () => {
  const sim = createSimulation(game, { content: { tiles: ['##-##', '##P##', '##G##', '#.#.#'] } });
  playUntil(sim, () => sim.world.events(Emerged).length > 0);
  expect(sim.stats().lives).toBe(3);
  expect(playUntil(sim, () => sim.world.events(Caught).length > 0)).toBe(1);
});
