import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defineComponent, defineEvent, defineResource, defineSystem, field, without } from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

const Body = defineComponent('Body', {
  mass: 3,
  lit: true,
  mood: field.enum(['calm', 'cross']),
  bag: field.json([]),
  friend: field.entity(),
});
const Tag = defineComponent('Tag', {});
const Score = defineResource('Score', { points: 0, marks: field.grid() });

/** Runs each function as the only system of one tick. */
function ticks(steps, definition = {}) {
  const script = defineSystem('script', (world) => steps[world.tick - 1](world));
  const sim = sandbox({ uses: [Body, Tag, Score], systems: [script], ...definition });
  for (const _ of steps) sim.step();
  return sim;
}

describe('entities', () => {
  it('take the lowest free id, and one freed in this tick waits for the next', () => {
    const ids = [];
    ticks([
      (world) => ids.push(world.spawn(), world.spawn(), world.spawn()),
      (world) => [world.despawn(2), world.despawn(1), ids.push(world.spawn())],
      (world) => ids.push(world.spawn(), world.spawn(), world.spawn()),
    ]);
    expect(ids).toEqual([1, 2, 3, 4, 1, 2, 5]);
  });

  it('start clean on a reused id, while references to the dead one read as dead', () => {
    const { world } = ticks([
      (world) => world.spawn(Tag, Body.with({ mass: 9, lit: false, mood: 'cross', bag: [1] })),
      (world) => world.spawn(Body.with({ friend: 1 })),
      (world) => [expect(world.get(2, Body).friend).toBe(1), world.despawn(1)],
      (world) => expect(world.spawn(Body)).toBe(1),
    ]);
    expect({ ...world.get(1, Body) }).toEqual({ mass: 3, lit: true, mood: 'calm', bag: [], friend: undefined });
    expect(world.has(1, Tag)).toBe(false);
    expect(world.get(2, Body).friend).toBeUndefined();
  });

  it('run out with an error that says what to raise', () => {
    const crowd = (world) => [world.spawn(), world.spawn(), world.spawn()];
    expect(() => ticks([crowd], { capacity: () => 2 })).toThrow(/All 2 entities are in use. Raise "capacity"/);
  });

  it('are cleared for a new level, but for what is kept', () => {
    const fill = (world) => [world.spawn(Body), world.spawn(Body, Tag), world.resource(Score).points++];
    const kept = ticks([fill, (world) => world.clear({ keep: [Tag, Score] })]).world;
    expect([kept.query(Body), kept.resource(Score).points, kept.map.width]).toEqual([[2], 1, 0]);
    const bare = ticks([fill, (world) => world.clear()]).world;
    expect([bare.query(Body), bare.resource(Score).points]).toEqual([[], 0]);
  });
});

describe('queries', () => {
  it('list exactly the matching entities, ascending, after any history', () => {
    const edit = fc.tuple(fc.constantFrom('spawn', 'despawn', 'add', 'remove'), fc.nat(), fc.constantFrom(Body, Tag));
    const property = fc.property(
      fc.array(fc.array(edit, { maxLength: 40, size: 'max' }), { minLength: 1 }),
      (history) => {
        const model = new Map();
        const apply = (edits) => (world) => {
          for (const [kind, pick, component] of edits) {
            const entity = [...model.keys()][pick % model.size];
            if (kind === 'spawn' || !entity) model.set(world.spawn(component), new Set([component]));
            else if (kind === 'despawn') [world.despawn(entity), model.delete(entity)];
            else [world[kind](entity, component), model.get(entity)[kind === 'add' ? 'add' : 'delete'](component)];
            const matching = (test) => [...model.keys()].filter((id) => test(model.get(id))).sort((a, b) => a - b);
            expect(world.query(Body, Tag)).toEqual(matching((has) => has.size === 2));
            expect(world.query(Body, without(Tag))).toEqual(matching((has) => has.has(Body) && !has.has(Tag)));
          }
        };
        ticks(history.map(apply));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('visit those that matched at the call, whatever the loop spawns or despawns', () => {
    const seen = [];
    ticks([
      (world) => [1, 2, 3].map((mass) => world.spawn(Body.with({ mass }))),
      (world) => {
        for (const entity of world.query(Body)) {
          world.despawn(3);
          world.spawn(Body);
          seen.push([world.get(entity, Body).mass, world.isAlive(entity)]);
        }
      },
    ]);
    expect(seen).toEqual([
      [1, true],
      [2, true],
      [3, false],
    ]);
  });
});

describe('fields', () => {
  it('share their numbers with a store that outlives spawns and restores', () => {
    const sim = ticks([(world) => world.spawn(Body)]);
    const { mass } = sim.world.store(Body);
    const saved = sim.snapshot();
    mass[1] = 8;
    expect(sim.world.get(1, Body).mass).toBe(8);
    sim.restore(saved);
    expect(mass[1]).toBe(3);
  });

  it('keep plain data apart from its source, and frozen', () => {
    const bag = [{ gold: 1 }];
    const { world } = ticks([(world) => world.spawn(Body.with({ bag }))]);
    bag[0].gold = 2;
    expect(world.get(1, Body).bag).toEqual([{ gold: 1 }]);
    expect(() => world.get(1, Body).bag.push(3)).toThrow(TypeError);
  });

  it.each([
    [(world) => world.spawn(Body.with({ mood: 'glad' })), 'Body.mood must be one of calm, cross, not "glad"'],
    [(world) => world.spawn(Body.with({ bag: [Number.NaN] })), 'Body.bag must be plain data'],
    [(world) => world.spawn(Body.with({ bag: new Map() })), 'Body.bag must be plain data'],
    [(world) => world.get(world.spawn(Tag), Body), 'Entity 1 has no Body'],
    [(world) => world.add(7, Tag), 'entity 7, which is dead'],
    [(world) => world.only(Body, without(Tag)), 'one entity with Body and no Tag, but there are 0'],
    [(world) => world.spawn(defineComponent('Stray', {})), 'The component Stray is not part of this game'],
    [(world) => Object.assign(world.resource(Score), { marks: [] }), 'Score.marks is a grid and cannot be replaced'],
  ])('name a mistake (%#)', (mistake, message) => {
    expect(() => ticks([mistake])).toThrow(message);
  });
});

describe('events', () => {
  const Rang = defineEvent('rang');

  it('last one tick, as they were when emitted, and never touch the hash', () => {
    const ring = (world) => [world.emit(Rang, world.resource(Score)), world.resource(Score).points++];
    const sim = ticks([ring]);
    expect(sim.world.events(Rang)).toMatchObject([{ points: 0 }]);
    expect(sim.hash()).toBe(ticks([(world) => world.resource(Score).points++]).hash());
    expect(ticks([ring, () => {}]).world.events(Rang)).toEqual([]);
    sim.restore(sim.snapshot());
    expect(sim.world.events(Rang)).toEqual([]);
  });
});
