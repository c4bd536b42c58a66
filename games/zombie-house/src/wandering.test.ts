import { Direction, Position, Walker } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { play } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Zombie } from './index.ts';
import { house, seeds, wait, where } from './scene.fixture.ts';
import { UNITS_PER_TILE } from './settings.ts';

const WANDERS = { wanderSpeed: 1 };
const ROOM = `
  .......#@
  .......##
  .......##
  ...Z...##
  .......##
  .......##
  .......##`;
const BY_A_WALL = '..#@\n..##\n.Z##\n..##\n..##';
/** The 99.9th percentile of chi-squared, for 12 sectors and for 6. */
const UNLIKELY = { 12: 31.3, 6: 20.5 };

const part = (sim, component) => sim.world.get(sim.world.only(Zombie), component);

/** The degrees of the headings that a zombie draws when put again and again at a place, facing a way. */
function drawsFrom(picture, place, heading) {
  const sim = house(picture, WANDERS, { seed: 11 });
  return seeds(1200).map(() => {
    Object.assign(part(sim, Position), { x: place.x * UNITS_PER_TILE, y: place.y * UNITS_PER_TILE });
    Object.assign(part(sim, Direction), heading);
    part(sim, Walker).wait = 1;
    play(sim, 2);
    const { x, y } = part(sim, Direction);
    return ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  });
}

/** Chi-squared against an even spread over 30-degree sectors. */
function unevenness(degrees, from, sectors) {
  const expected = degrees.length / sectors;
  const counts = seeds(sectors).map((n) => degrees.filter((d) => Math.floor((d - from) / 30) === n - 1).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('a random walker', () => {
  it('draws headings uniformly over 360 degrees', () => {
    const degrees = drawsFrom(ROOM, { x: 3, y: 3 }, { x: 1, y: 0 });
    expect(unevenness(degrees, 0, 12)).toBeLessThan(UNLIKELY[12]);
    expect(new Set(degrees.map(Math.floor)).size).toBeGreaterThan(330);
  });

  it('holds each heading, at wander speed, until its next decision', () => {
    for (const seed of seeds(20)) {
      const sim = house(ROOM, WANDERS, { seed });
      play(sim, 61);
      const [start, heading] = [where(sim, Zombie), { ...part(sim, Direction) }];
      play(sim, 59);
      const expected = { x: start.x + (heading.x * 59) / 60, y: start.y + (heading.y * 59) / 60 };
      expect(distance(where(sim, Zombie), expected)).toBeLessThan(0.01);
      play(sim, 1);
      expect({ ...part(sim, Direction) }).not.toEqual(heading);
    }
  });

  it.each(['#', 'o'])('stops at %s without sliding, at any angle, and keeps pushing', (obstacle) => {
    for (const degrees of seeds(15).map((n) => n * 8 - 64)) {
      const sim = house(BY_A_WALL.replaceAll('#', obstacle), WANDERS);
      const angle = (degrees * Math.PI) / 180;
      Object.assign(part(sim, Direction), { x: Math.cos(angle), y: Math.sin(angle) });
      play(sim, wait(0.75));
      expect(where(sim, Zombie)).toEqual({ x: 1.2, y: expect.closeTo(2 + 0.2 * Math.tan(angle), 2) });
      sim.world.map.fill(0, { x: 2, y: 1, width: 1, height: 3 });
      play(sim, 5);
      expect(where(sim, Zombie).x).toBeGreaterThan(1.2);
    }
  });

  it('after hitting a wall, draws uniformly among the headings that do not point into it', () => {
    const degrees = drawsFrom(BY_A_WALL, { x: 1.2, y: 2 }, { x: 0.6, y: 0.8 });
    expect(degrees.filter((d) => d < 90 || d > 270)).toEqual([]);
    expect(unevenness(degrees, 90, 6)).toBeLessThan(UNLIKELY[6]);
  });

  it('takes no notice of a wall that it is next to but did not hit', () => {
    const degrees = drawsFrom(BY_A_WALL, { x: 1.2, y: 2 }, { x: 0, y: 1 });
    expect(unevenness(degrees, 0, 12)).toBeLessThan(UNLIKELY[12]);
  });
});

describe('a line walker', () => {
  it.each([
    ['a wall', 'L..#@', 2.2, 180],
    ['another zombie', 'L..M#@', 2.4, 180],
  ])('keeps its heading until it hits %s, and draws another at the next decision', (_, picture, x, tick) => {
    const sim = house(picture, WANDERS);
    const heading = () => ({ ...sim.world.get(1, Direction) });
    play(sim, tick);
    expect([where(sim, Walker), heading()]).toEqual([
      { x, y: 0 },
      { x: 1, y: 0 },
    ]);
    play(sim, 1);
    expect(heading()).not.toEqual({ x: 1, y: 0 });
  });
});
