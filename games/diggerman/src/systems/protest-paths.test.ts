import { createSimulation } from '@tickloom/core';
import { createScene, play, playBot, playUntil } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { sendHome } from '../harm.ts';
import game, { Digger, Leaving, Protester } from '../index.ts';
import { diggerAt, field, hold, place, placesOf, protesterAt, range, ticksOfSteps } from '../scene.fixture.ts';

/** From this level on, protesters act in every tick. */
const RESTLESS = 12;
const doing = ({ world }) => world.get(world.only(Protester), Protester).doing;
const isGone = (sim) => () => sim.world.query(Protester).length === 0;
const leaving = { level: RESTLESS, arrange: (world) => sendHome(world, world.only(Protester)) };

/** The steps from each open place to a goal, by a search that shares nothing with the game's. */
function stepsTo(sim, goal) {
  const { map } = sim.world;
  const isOpen = (x, y) => range(16).every((cell) => map.get(x + (cell % 4), y + (cell >> 2)) === 0);
  const steps = new Map([[String(goal), 0]]);
  for (const [key, count] of steps) {
    const [x, y] = key.split(',').map(Number);
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (!steps.has(String(next)) && isOpen(...next)) steps.set(String(next), count + 1);
    }
  }
  return steps;
}

/** A real field that the bot has riddled with tunnels, holding only him, the boulders and one more protester. */
function tunnelled(seed, kind, choose, arrange) {
  const dug = createSimulation(game, { seed, settings: { level: RESTLESS } });
  playBot(dug, { limit: 250 });
  const { map } = dug.world;
  return createScene(game, {
    settings: { level: RESTLESS },
    systems: game.systems.filter(({ name }) => !['arrive', 'supply', 'judge', 'dropBoulders'].includes(name)),
    arrange(world) {
      world.clear({ keep: game.uses.filter(({ name }) => name === 'Career') });
      world.map.reset(map.width, map.height, map.tiles);
      const [x, y] = diggerAt(dug);
      place['@'](world, { x, y });
      const [u, v] = choose(dug).split(',').map(Number);
      place[kind](world, { x: u, y: v });
      arrange?.(world);
    },
  });
}

describe('leaving', () => {
  const MAZE = `
    ......#.
    .####.#.
    .#P.#...
    .##.###.
    ........
    @#######`;

  it('takes the shorter of two ways, though it starts away from the exit, and disappears there', () => {
    const sim = field(MAZE, leaving);
    expect(playUntil(sim, isGone(sim))).toBe(4 * (1 + 2 + 4 + 4));
  });

  it('rests between steps', () => {
    expect(ticksOfSteps(field(MAZE, { ...leaving, level: 0 }), 9)).toEqual([1, 5, 9]);
  });

  it('starts at once when the last squirt finds it stunned', () => {
    const sim = field('@P....');
    play(sim, hold('squirt', 3), 1);
    expect(ticksOfSteps(sim, 1)).toEqual([5]);
  });

  it('takes a short cut that he digs while it is on its way', () => {
    const drawing = 'P...@#..\n.######.\n.######.\n........';
    const undisturbed = field(drawing, leaving);
    expect(playUntil(undisturbed, isGone(undisturbed))).toBe(12 + 28 + 12);
    const sim = field(drawing, leaving);
    play(sim, 2, hold('right', 4));
    expect(protesterAt(sim)).toEqual([0, 4]);
    expect(playUntil(sim, isGone(sim))).toBe(4 + 28);
  });

  it('goes round a boulder, and through no gap narrower than itself', () => {
    const arrange = (world) => {
      leaving.arrange(world);
      world.map.set(9, 7, 1);
    };
    const sim = field('P.O..\n.....\n.....\n@####', { ...leaving, arrange, off: ['dropBoulders'] });
    expect(playUntil(sim, isGone(sim))).toBe(8 + 16 + 8);
  });

  it('gets up and goes once the boulder that crushed it has passed', () => {
    const arrange = (world) => (world.get(world.only(Protester), Protester).wait = 1000);
    const sim = field('O#.\nP..\n.#@', { level: RESTLESS, arrange });
    playUntil(sim, () => placesOf(sim, Leaving).length === 1);
    expect(playUntil(sim, isGone(sim))).toBeLessThan(25);
    expect(sim.stats().score).toBe(500);
  });

  it('walks through him without a word', () => {
    const sim = field('P@..', leaving);
    expect([playUntil(sim, isGone(sim)), sim.stats().health]).toEqual([12, 100]);
  });

  it.each(range(3))('needs just the fewest steps from the far end of a tunnelled field (seed %i)', (seed) => {
    const farthest = (dug) => [...stepsTo(dug, [60, 0]).keys()].at(-1);
    const sim = tunnelled(seed, 'P', farthest, leaving.arrange);
    const fewest = stepsTo(sim, [60, 0]).get(String(protesterAt(sim)));
    expect(playUntil(sim, isGone(sim))).toBe(fewest);
  });
});

describe('his cell phone', () => {
  /** He is round a corner, so many steps from a protester that faces away. */
  const roundTheCorner = (kind, steps, level) =>
    field(`${'.'.repeat(16)}\n${'.'.padEnd(16, '#')}\n${'@'.padEnd(16, '#')}`, { level, put: [[kind, steps - 8, 0]] });

  it.each([
    [0, 16],
    [4, 24],
    [16, 48],
  ])('on level %i gives him away from %i steps, and no farther', (level, steps) => {
    const [near, far] = [steps, steps + 1].map((away) => roundTheCorner('H', away, level));
    near.step();
    far.step();
    expect([doing(near), protesterAt(near), doing(far)]).toEqual(['tracking', [steps - 9, 0], 'wandering']);
  });

  it('means nothing to a regular protester', () => {
    const sim = roundTheCorner('P', 12, 0);
    sim.step();
    expect(doing(sim)).toBe('wandering');
  });

  it('carries along tunnels, not through dirt', () => {
    const sim = field('H#@\n.#.\n...');
    sim.step();
    expect(doing(sim)).toBe('wandering');
  });

  it('leads a hardcore protester round corners and away from him, until it is near enough to shout', () => {
    const sim = field('H#@\n.#.\n...', { level: RESTLESS });
    expect(playUntil(sim, () => sim.stats().health < 100)).toBe(8 + 8 + 4 + 1);
    expect(protesterAt(sim)).toEqual([8, 4]);
  });

  it('is followed down a tunnel as he digs it', () => {
    const sim = field('H.@###\n######\n######\n######', { level: RESTLESS });
    play(sim, hold('right', 8), hold('down', 13), hold('left', 13), 20);
    expect([diggerAt(sim), protesterAt(sim), doing(sim)]).toEqual([[4, 12], [8, 12], 'shouting']);
  });

  it.each(range(3))('brings one a step nearer in every tick on a tunnelled field (seed %i)', (seed) => {
    const atTheLimit = (dug) => [...stepsTo(dug, diggerAt(dug))].findLast(([, steps]) => steps <= 40)[0];
    const sim = tunnelled(seed, 'H', atTheLimit);
    const steps = stepsTo(sim, placesOf(sim, Digger)[0]);
    const left = [];
    do {
      left.push(steps.get(String(protesterAt(sim))));
      sim.step();
    } while (doing(sim) === 'tracking');
    expect(left).toEqual(range(left.length).map((tick) => 40 - tick));
    expect(left.at(-1)).toBeLessThanOrEqual(5);
  });
});
