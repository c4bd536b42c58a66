import { Position, type World } from '@tickloom/core';
import { describe, expect, it } from 'vitest';
import { type MotionOptions, trackMotion } from './motion.ts';
import { moveTo, puppets } from './puppets.fixture.ts';

function track(options: Partial<MotionOptions> = {}, setting: Parameters<typeof puppets>[0] = {}) {
  const { world, step, simulation } = puppets(setting);
  const motion = trackMotion({ query: [], ...options });
  motion.reset(world);
  return {
    reset: () => motion.reset(world),
    simulation,
    stepUnseen: step,
    tick(action?: (world: World) => void) {
      step(action);
      motion.tick(world);
    },
    at: (blend: number) => ({ ...motion.place(1, { world, blend }) }),
  };
}

describe('trackMotion', () => {
  it('blends from the previous tick to the latest, in tiles', () => {
    const { tick, at } = track({}, { map: { unitsPerTile: 100 } });
    tick(moveTo({ x: 100, y: 50 }));
    expect([at(0), at(0.5), at(1)]).toEqual([
      { x: 0, y: 0, moving: true },
      { x: 0.5, y: 0.25, moving: true },
      { x: 1, y: 0.5, moving: false },
    ]);
  });

  it.each([4, () => 4])('spreads a step over the ticks of a glide, then rests', (glide) => {
    const { tick, at } = track({ glide });
    tick(moveTo({ x: 1 }));
    const seen = Array.from({ length: 6 }, () => {
      const { x } = at(0);
      tick();
      return x;
    });
    expect(seen).toEqual([0, 0.25, 0.5, 0.75, 1, 1]);
    expect(at(0).moving).toBe(false);
  });

  it('starts a new glide from where the unfinished one had got to', () => {
    const { tick, at } = track({ glide: 4 });
    tick(moveTo({ x: 1 }));
    const before = at(1);
    tick(moveTo({ y: 1 }));
    expect(at(0)).toEqual(before);
  });

  it('does not streak across a jump', () => {
    const { tick, at } = track();
    tick(moveTo({ x: 9 }));
    expect(at(0)).toEqual({ x: 9, y: 0, moving: false });
  });

  it('slides in from beyond the edge of a map that wraps', () => {
    const { tick, at } = track({}, { map: { wrap: true } });
    tick(moveTo({ x: 19 }));
    expect(at(0.5).x).toBe(19.5);
  });

  it("gives a reused id nothing of its last owner's glide", () => {
    const { tick, at } = track({ glide: 10 });
    tick(moveTo({ x: 1 }));
    tick((world) => world.despawn(1));
    tick((world) => expect(world.spawn(Position.with({ x: 2 }))).toBe(1));
    expect(at(0)).toEqual({ x: 2, y: 0, moving: false });
  });

  it('forgets glides on a reset', () => {
    const { tick, reset, at } = track({ glide: 10 });
    tick(moveTo({ x: 1 }));
    reset();
    expect(at(0)).toEqual({ x: 1, y: 0, moving: false });
  });

  it('does not glide over ticks that it was not shown', () => {
    const { tick, stepUnseen, at } = track();
    stepUnseen(moveTo({ x: 1 }));
    tick(moveTo({ x: 2 }));
    expect(at(0).x).toBe(2);
  });

  it('glides from a wrong guess to the truth after a rollback', () => {
    const { tick, at, simulation } = track();
    const confirmed = simulation.saveState();
    tick(moveTo({ x: 1 }));
    tick(moveTo({ x: 2 }));
    simulation.loadState(confirmed);
    tick(moveTo({ x: 0.5 }));
    tick();
    const shown = Array.from({ length: 7 }, () => {
      const { x } = at(0.999);
      tick();
      return Math.round(x * 100) / 100;
    });
    expect(shown).toEqual([1.75, 1.5, 1.25, 1, 0.75, 0.5, 0.5]);
  });

  it('shows a world that has gone back as it is', () => {
    const { tick, at, simulation } = track();
    const earlier = simulation.saveState();
    tick(moveTo({ x: 1 }));
    tick(moveTo({ x: 2 }));
    simulation.loadState(earlier);
    tick();
    expect(at(0).x).toBe(0);
  });

  it('finishes the last glide after the game has ended', () => {
    const { tick, at } = track({ glide: 2 });
    tick((world) => {
      moveTo({ x: 1 })(world);
      world.end('won', 'Home.');
    });
    tick();
    expect(at(0).x).toBe(0.5);
    tick();
    expect(at(0).x).toBe(1);
  });
});
