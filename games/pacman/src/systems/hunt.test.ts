import { goalOf, Trip } from '@tickloom/core';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Chaser, Ghost, InMaze, Signalled, Spotted } from '../index.ts';
import { ghostOf, hold, maze, playerOf, positionOf, speedOf } from '../scene.fixture.ts';
import { preyOf } from '../situation.ts';

/** Pacman stands in the left corner, and can step down out of the long row's sight. */
const gallery = (ghost, other = '-') => `
  ${'#'.repeat(40)}
  #@${'-'.repeat(36)}${ghost}#
  #-${'#'.repeat(38)}
  ###${'-'.repeat(35)}${other}#
  #.${'#'.repeat(38)}
  ${'#'.repeat(40)}`;

const chaserOf = (sim, index) => sim.world.get(ghostOf(sim, index), Chaser);
const hide = (sim) => playUntil(sim, () => sim.world.get(ghostOf(sim), Ghost).sees === undefined, { hold: ['down'] });

describe('line of sight', () => {
  it.each([
    ['along a row, at any range', gallery('C'), true],
    ['along a column', '###\n#@#\n#-#\n#.#\n#C#\n###', true],
    ['through a wall', '#######\n#@.#-C#\n#######', false],
    ['round a corner', '#####\n#@.-#\n###C#\n#####', false],
    ['through a portal', '#######\n-@.#-C-\n#######', false],
  ])('is tried %s', (_, picture, isSeen) => {
    const sim = maze(picture);
    play(sim, 1);
    expect(sim.world.get(ghostOf(sim), Ghost).sees !== undefined).toBe(isSeen);
    expect(preyOf(sim.world, ghostOf(sim)) !== undefined).toBe(isSeen);
  });

  it('costs one tick of the allowance, however many ghosts have it', () => {
    const sim = maze('###########\n#@.----CCS#\n###########');
    play(sim, 10);
    expect(sim.world.get(playerOf(sim), InMaze).allowance).toBe(590);
  });
});

describe('a Chaser', () => {
  it('makes its first trip at speed 4 without hunting, and later ones at 3', () => {
    const seen = maze(gallery('F'));
    expect(eventsDuring(seen, Spotted, 100)).toEqual([]);
    expect(positionOf(seen, ghostOf(seen))).toEqual([3400, 100]);

    const alone = maze('#######\n#---F-#\n#######\n#@#.###\n#######');
    playUntil(alone, () => alone.world.get(ghostOf(alone), Trip).number === 2);
    play(alone, 1);
    expect(speedOf(alone, ghostOf(alone))).toBe(3);
    expect(chaserOf(alone).isOnFirstTrip).toBe(false);
  });

  it('hunts at 8 in sight, at 5 out of it, and gives up 120 ticks after the last sighting', () => {
    const sim = maze(gallery('C'));
    expect(eventsDuring(sim, Spotted, 20)).toHaveLength(1);
    expect(speedOf(sim, ghostOf(sim))).toBe(8);
    hide(sim);
    play(sim, 118);
    expect(speedOf(sim, ghostOf(sim))).toBe(5);
    expect(goalOf(sim.world, ghostOf(sim))).toEqual({ x: 1, y: 2 });
    play(sim, 1);
    expect(speedOf(sim, ghostOf(sim))).toBe(3);
    expect(preyOf(sim.world, ghostOf(sim))).toBeUndefined();
  });
});

describe('the Signaler', () => {
  it('sets the others hunting for 300 ticks, which ends a first trip, and keeps to speed 3', () => {
    const sim = maze(gallery('S', 'F'));
    expect(eventsDuring(sim, Signalled, 20)).toHaveLength(1);
    expect(chaserOf(sim, 1).isOnFirstTrip).toBe(false);
    hide(sim);
    play(sim, 298);
    expect([speedOf(sim, ghostOf(sim, 0)), speedOf(sim, ghostOf(sim, 1))]).toEqual([3, 5]);
    play(sim, 1);
    expect(speedOf(sim, ghostOf(sim, 1))).toBe(3);
  });

  it("starts a hunt that a Chaser's own sighting does not shorten", () => {
    const sim = maze(`
      ############
      #@--------S#
      #-##########
      #---------C#
      ############
      #.##########`);
    play(sim, 1);
    hide(sim);
    play(sim, hold('down', 20));
    expect(sim.world.get(ghostOf(sim, 1), Ghost).sees).toBe(playerOf(sim));
    expect(chaserOf(sim, 1).hunt).toBe(278);
  });

  it('takes the shortest way to Pacman unseen, through a portal too', () => {
    const sim = maze(`
      ############
      --S---------
      #.########@#
      ############`);
    play(sim, 100);
    expect(positionOf(sim, ghostOf(sim))).toEqual([1100, 100]);
  });

  it('targets the player whom it has the shorter walk to', () => {
    const sim = maze(`
      #########
      #-----S-#
      #-#####&#
      #-----@##
      #.#######`);
    play(sim, 1);
    expect(goalOf(sim.world, ghostOf(sim))).toEqual({ x: 7, y: 2 });
  });
});
