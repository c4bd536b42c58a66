import { describe, expect, it } from 'vitest';
import { ChildOf, defineSystem, followParents, Offset, Position } from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

/** A simulation that runs `change` in its next tick, and then `followParents`. */
function family(setup, definition = {}) {
  let next = () => {};
  const script = defineSystem('script', (world) => next(world));
  const sim = sandbox({ setup, systems: [script, followParents()], ...definition });
  const tick = (change = () => {}) => {
    next = change;
    sim.step();
    return sim.snapshot().entities;
  };
  return { sim, tick };
}

const child = (world, parent, x = 0) => world.spawn(Position, ChildOf.with({ parent }), Offset.with({ x }));

describe('a child', () => {
  const threeGenerations = (world) => [child(world, child(world, world.spawn(Position), 1), 2), world.spawn(Position)];

  it('despawns with its parent, at once, and so do its own children', () => {
    const { tick } = family(threeGenerations);
    expect(tick((world) => [world.despawn(1), expect(world.isAlive(3)).toBe(false)])).toEqual([4]);
  });

  it('leaves its parent alive', () => {
    expect(family(threeGenerations).tick((world) => world.despawn(2))).toEqual([1, 4]);
  });

  it('outlives a parent that it has left', () => {
    const { tick } = family((world) => [threeGenerations(world), child(world, 1), world.despawn(world.spawn())]);
    const leave = (world) => {
      world.get(2, ChildOf).parent = 4;
      world.remove(5, ChildOf);
      world.despawn(1);
    };
    expect(tick(leave)).toEqual([2, 3, 4, 5]);
    expect(tick((world) => world.despawn(4))).toEqual([5]);
  });

  it.each([
    ['snapshot', 'restore'],
    ['saveState', 'loadState'],
  ])('knows its parent again after %s and %s', (save, load) => {
    const { sim, tick } = family(threeGenerations);
    const saved = sim[save]();
    tick((world) => world.despawn(1));
    sim[load](saved);
    expect(tick((world) => world.despawn(2))).toEqual([1, 4]);
  });

  it('keeps its offset in the same tick, even from a parent with a higher id', () => {
    const { sim, tick } = family((world) => {
      const [hand, arm, body] = [child(world, undefined, 2), child(world, undefined, 1), world.spawn(Position)];
      world.get(hand, ChildOf).parent = arm;
      world.get(arm, ChildOf).parent = body;
    });
    tick((world) => Object.assign(world.get(3, Position), { x: 10, y: 5 }));
    expect({ ...sim.world.get(1, Position) }).toEqual({ x: 13, y: 5 });
  });

  it('may be one of a ring of any length', () => {
    const ring = (world) => {
      let last = 0;
      for (let link = 0; link < 20_000; link++) last = child(world, last);
      world.get(1, ChildOf).parent = last;
    };
    const { tick } = family(ring, { capacity: () => 20_000 });
    expect(tick()).toHaveLength(20_000);
    expect(tick((world) => world.despawn(7))).toEqual([]);
  });
});
