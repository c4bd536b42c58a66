import { describe, expect, it } from 'vitest';
import { freeBodies } from '../../free-bodies.fixture.ts';
import { anyHeading, Direction, randomWalk, straightLines, swept, Walker } from '../../index.ts';
import { idle } from '../../sandbox.fixture.ts';

const shape = swept({ slides: () => false });
const walkers = (walk, picture, bodies, seed = 1) =>
  freeBodies({ picture, bodies, shape, deciders: [randomWalk({ walk })] }, { seed });
const eastward = (period) => [Walker.with({ period, wait: period }), Direction.with({ x: 1, y: 0 })];

describe('anyHeading', () => {
  it('holds each heading for a period, at its speed', () => {
    const body = { x: 5, y: 5, parts: [Walker.with({ period: 10 })] };
    const { sim, place, direction } = walkers(anyHeading(), Array(11).fill('.'.repeat(11)), [body]);
    idle(sim, 10);
    const first = direction();
    expect(place()).toEqual({ x: expect.closeTo(5 + first.x), y: expect.closeTo(5 + first.y) });
    expect(Math.hypot(first.x, first.y)).toBeCloseTo(1);
    sim.step();
    expect(direction()).not.toEqual(first);
  });

  it('never draws a heading into the wall that it is pushing against', () => {
    const { sim, collider, direction } = walkers(anyHeading(), ['.'], [{ x: 0, y: 0, parts: eastward(8) }]);
    idle(sim, 8);
    for (let decision = 0; decision < 200; decision++) {
      const { hitX, hitY } = collider();
      idle(sim, 8);
      expect(Math.abs(hitX) + Math.abs(hitY)).toBeGreaterThan(0);
      expect(Math.max(direction().x * hitX, direction().y * hitY)).toBeLessThanOrEqual(0);
    }
  });
});

describe('straightLines', () => {
  it('keeps its heading through decisions, and turns at the first one after a wall', () => {
    const { sim, place, direction } = walkers(straightLines(), ['....'], [{ x: 0, y: 0, parts: eastward(10) }]);
    idle(sim, 40);
    expect([place().x, direction()]).toEqual([expect.closeTo(3.2), { x: 1, y: 0 }]);
    sim.step();
    expect(direction().x).toBeLessThan(0);
  });

  it('turns after hitting a body, even one that has since gone', () => {
    const other = { x: 1, y: 0 };
    const { sim, place, direction } = walkers(
      straightLines(),
      ['......'],
      [{ x: 0, y: 0, parts: eastward(20) }, other],
    );
    idle(sim, 10);
    other.push = { x: 1, y: 0 };
    idle(sim, 10);
    expect(place().x).toBeCloseTo(0.4);
    sim.step();
    expect(direction()).not.toEqual({ x: 1, y: 0 });
  });
});
