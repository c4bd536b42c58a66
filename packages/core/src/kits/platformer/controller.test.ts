import { describe, expect, it } from 'vitest';
import { autoplay, Controller, Jumped, Velocity } from '../../index.ts';
import { heroIn } from './level.fixture.ts';

const FIELD = [...Array(6).fill('........'), '########'];

/** How far above its start the hero gets, with jump held for some ticks. */
function heightOfJump(heldTicks, tuning) {
  const { hold, at } = heroIn(FIELD, 1, 5, tuning);
  hold([], 1);
  const heights = Array.from({ length: 60 }, (_, tick) => hold(tick < heldTicks ? ['jump'] : [], 1) && 5 - at().y);
  return Math.max(...heights);
}

it('speeds up to a run, and slows to a stop', () => {
  const { hold, world } = heroIn(FIELD, 6, 5);
  const speeds = [hold(['left'], 1), world.get(1, Velocity).x, hold(['left'], 10), world.get(1, Velocity).x];
  hold([], 10);
  expect([speeds[1], speeds[3], world.get(1, Velocity).x]).toEqual([-0.012, -0.125, 0]);
  expect(world.get(1, Controller).facing).toBe(-1);
});

describe('a jump', () => {
  it('reaches its height while the button is held, and less the sooner it is let go', () => {
    expect(heightOfJump(60)).toBeCloseTo(3.25, 1);
    expect(heightOfJump(60, { jumpHeight: 2 })).toBeCloseTo(2, 1);
    expect(heightOfJump(1)).toBeLessThan(1);
    expect(heightOfJump(6)).toBeGreaterThan(1.5);
    expect(heightOfJump(6)).toBeLessThan(2.5);
  });

  it('takes a new press, and none is possible in mid-air', () => {
    const { hold } = heroIn(FIELD, 1, 5);
    expect(hold(['jump'], 100, Jumped)).toHaveLength(1);
    const presses = Array.from({ length: 4 }, () => [...hold([], 1, Jumped), ...hold(['jump'], 1, Jumped)]);
    expect(presses.flat()).toHaveLength(1);
  });

  it('still works for the coyote time after a ledge, and no longer', () => {
    const jumps = [5, 6].map((wait) => {
      const { hold, body } = heroIn(['......', '#.....'], 0, 0);
      do hold(['right'], 1);
      while (body().grounded);
      hold([], wait);
      return hold(['jump'], 1, Jumped).length;
    });
    expect(jumps).toEqual([1, 0]);
  });

  it('that is pressed just before landing is made on landing', () => {
    const falling = heroIn(FIELD, 1, 0);
    while (!falling.body().grounded) falling.hold([], 1);
    const jumps = [6, 7].map((early) => {
      const { hold } = heroIn(FIELD, 1, 0);
      hold([], falling.sim.tick - early);
      return hold(['jump'], 20, Jumped).length;
    });
    expect(jumps).toEqual([1, 0]);
  });

  it('does not spoil a launch by a spring', () => {
    const { hold, world } = heroIn(FIELD, 1, 5);
    hold([], 1);
    world.get(1, Velocity).y = -0.6;
    expect([...hold(['jump'], 2, Jumped), ...hold([], 2, Jumped)]).toEqual([]);
    expect(world.get(1, Velocity).y).toBeCloseTo(-0.54);
  });

  it('with down held drops through a one-way floor, and leaps from a solid one', () => {
    const { hold, at } = heroIn(['.', '-', '.', '.', '#'], 0, 0);
    expect([hold(['down', 'jump'], 40, Jumped), at().y]).toEqual([[], 3]);
    hold([], 1);
    expect(hold(['down', 'jump'], 1, Jumped)).toHaveLength(1);
  });
});

describe('a ladder', () => {
  const TOWER = ['.....', '##H##', '..H..', '..H..', '-----'];

  it('lines the hero up, leads through a shaft and ends with them standing on its top', () => {
    const { hold, at, body } = heroIn(TOWER, 2.4, 3);
    const heights = Array.from({ length: 60 }, () => hold(['up'], 1) && at().y);
    expect([at(), Math.min(...heights)]).toEqual([{ x: 2, y: 0 }, 0]);
    expect(body()).toMatchObject({ grounded: true, climbing: false });
  });

  it('is taken from above, and ends on the floor at its foot', () => {
    const { hold, at, body } = heroIn(TOWER, 1.6, 0);
    hold(['down'], 60);
    expect([at(), body().climbing]).toEqual([{ x: 2, y: 3 }, false]);
  });

  it('holds a hero who lets go of the keys, until they step or jump off', () => {
    for (const leave of [['right'], ['jump']]) {
      const { hold, at } = heroIn(TOWER, 2, 3);
      hold(['up'], 10);
      const { y } = at();
      hold([], 30);
      expect([at().y, y < 2.5]).toEqual([y, true]);
      hold(leave, 90);
      expect(at().y).toBe(leave[0] === 'right' ? 3 : 0);
    }
  });
});

it('plays on alike from a snapshot of any tick', () => {
  const picture = ['........', '.--H....', '...H../#', 'ab#H./##', '########'];
  const [original, copy] = [heroIn(picture, 2, 0).sim, heroIn(picture, 6, 0).sim];
  const next = autoplay(original, 'random', 3);
  for (let tick = 0; tick < 300; tick++) {
    copy.restore(original.snapshot());
    const inputs = next();
    for (const sim of [original, copy]) sim.step(...inputs);
    expect(copy.hash()).toBe(original.hash());
  }
});
