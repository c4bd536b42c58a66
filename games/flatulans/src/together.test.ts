import { createSimulation, Health } from '@tickloom/core';
import { checkGame, createScene } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import game from './index.ts';
import { spawnFlatulan, spawnPlayer } from './scene.fixture.ts';

/** A city of one row, with the preachers `@` and `&` in that order. */
function street(picture, { seed = 0, health = [12, 12] } = {}) {
  const preacher = (player) => (world, cell) => {
    world.add(spawnPlayer(world, cell, player), Health.with({ current: health[player], max: 12 }));
  };
  const legend = { '@': preacher(0), '&': preacher(1), F: spawnFlatulan };
  return createScene(game, { picture, legend, seed, settings: { players: 2 } });
}

describe('several preachers', () => {
  it('start on cells of their own, with 20 Flatulans for each', () => {
    const sim = createSimulation(game, { settings: { players: 4 } });
    expect([...sim.text()].filter((mark) => '@&%$'.includes(mark))).toHaveLength(4);
    expect(sim.stats()).toEqual({ health: 48, flatulans: 80, turns: 0 });
  });

  it('are refused a city with no room for them', () => {
    const settings = { rows: 1, columns: 3, flatulans: 0, players: 4 };
    expect(() => createSimulation(game, { settings })).toThrow('no room for 4 preachers');
  });

  it('act in seat order, and only then do the Flatulans move', () => {
    const sim = street('@.F...&');
    sim.step(['right']);
    expect([sim.text(), game.turn(sim.world), sim.stats()]).toEqual([
      '.@F...&',
      1,
      { health: 24, flatulans: 1, turns: 1 },
    ]);
    sim.step([], ['left']);
    expect(sim.text()).toMatch(/^\.@(F\.|\.F)\.&\.$/);
    expect([game.turn(sim.world), sim.stats().turns]).toEqual([0, 1]);
  });

  it('change nothing by acting out of turn', () => {
    const sim = street('@F&');
    const { tick: _, ...before } = sim.snapshot();
    sim.step([], ['preach']);
    expect(sim.snapshot()).toMatchObject(before);
  });

  it('block each other', () => {
    const sim = street('@&...F');
    sim.step(['right']);
    expect(sim.text()).toBe('@&...F');
  });

  it('are both gassed by a Flatulan between them', () => {
    const sim = street('@F&');
    sim.step(['up']);
    sim.step([], ['up']);
    expect(sim.stats().health).toBe(22);
  });

  it('leave the city as they pass out, and are then passed over', () => {
    const sim = street('@F&', { health: [1, 5] });
    sim.step(['up']);
    sim.step([], ['up']);
    expect([sim.text(), sim.status, game.turn(sim.world)]).toEqual(['.F&', 'playing', 1]);
    sim.step([], ['up']);
    expect([sim.stats().turns, game.turn(sim.world)]).toEqual([2, 1]);
  });

  it('lose once all have passed out', () => {
    const sim = street('@F&', { health: [1, 1] });
    sim.step(['up']);
    sim.step([], ['up']);
    expect([sim.status, sim.world.reason]).toEqual([
      'lost',
      'You all passed out from the fumes, with 1 left to convert.',
    ]);
  });

  it('are nothing but a seed and their inputs', () => {
    checkGame(game, { settings: { players: 3 } });
    checkGame(game, { settings: { players: 4 }, input: 'bot' });
  });
});
