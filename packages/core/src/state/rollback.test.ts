import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { churnGame, playRandomly } from '../churn.fixture.ts';
import { createSimulation, defineSystem, InputError } from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

describe('saveState and loadState', () => {
  it('give the future of an unbroken run, in any order, into any world, with buffers reused', () => {
    const game = churnGame();
    const move = fc.record({
      kind: fc.constantFrom('play', 'save', 'load'),
      world: fc.nat(1),
      slot: fc.nat(2),
      ticks: fc.nat(40),
    });
    const property = fc.property(fc.array(move, { minLength: 25, maxLength: 25 }), (moves) => {
      const worlds = [0, 1].map((seed) => createSimulation(game, { seed }));
      const slots = [];
      for (const { kind, world, slot, ticks } of moves) {
        const sim = worlds[world];
        if (kind === 'play') playRandomly(sim, ticks, slot);
        else if (kind === 'save') slots[slot] = { saved: sim.saveState(slots[slot]?.saved), snapshot: sim.snapshot() };
        else if (slots[slot]) {
          sim.loadState(slots[slot].saved);
          expect(sim.snapshot()).toEqual(slots[slot].snapshot);
          const fresh = createSimulation(game);
          fresh.restore(JSON.parse(JSON.stringify(slots[slot].snapshot)));
          expect(playRandomly(sim, ticks)).toEqual(playRandomly(fresh, ticks));
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('fill the state that they are given', () => {
    const sim = sandbox();
    const saved = sim.saveState();
    sim.step();
    expect(sim.saveState(saved)).toBe(saved);
    expect(saved.tick).toBe(1);
  });

  it('mend a simulation whose system threw', () => {
    const fail = defineSystem('fail', (world) => [world.despawn(world.spawn()), world.spawn(), world.dice.pick([])]);
    const sim = sandbox({ systems: [fail] });
    const [saved, hash] = [sim.saveState(), sim.hash()];
    expect(() => sim.step()).toThrow('empty list');
    expect(() => sim.saveState()).toThrow('Restore this simulation first');
    sim.loadState(saved);
    expect(sim.hash()).toBe(hash);
  });

  it("refuse a snapshot, and another game's state", () => {
    const sim = sandbox();
    expect(() => sim.loadState(sim.snapshot())).toThrow(InputError);
    expect(() => sim.loadState(sandbox().saveState())).toThrow('no result of saveState for this game');
  });
});

describe('going back over an edited map', () => {
  const dig = defineSystem('dig', (world) => world.map.set(world.tick * 7, 40, 1));

  it.each([
    ['loadState', (sim) => sim.saveState(), 'loadState'],
    ['restore', (sim) => sim.snapshot(), 'restore'],
    ['restore from a file', (sim) => JSON.parse(JSON.stringify(sim.snapshot())), 'restore'],
  ])('edits only the tiles that differ, by %s', (_, save, load) => {
    const sim = sandbox({ systems: [dig], setup: (world) => world.map.reset(100, 100) });
    const { map } = sim.world;
    sim.step();
    const saved = save(sim);
    sim.step();
    sim.step();
    const { revision } = map;
    sim[load](saved);
    expect(map.editsSince(revision)).toEqual([4014, 4021]);
    expect(map.places((tile) => tile === 1)).toEqual([{ x: 7, y: 40 }]);
  });
});

describe('restore', () => {
  it.each([
    [{ tick: -1 }, 'Its tick must be a whole number from 0'],
    [{ tick: 1.5 }, 'not 1.5'],
    [{ status: 'nope' }, 'Its status must be one of playing, won, lost, over, not "nope"'],
    [{ reason: 7 }, 'Its reason must be text'],
    [{ dice: [1] }, 'Its dice must be four words, not 1'],
    [{ dice: [1, 2, 3, 4, 5] }, 'Its dice must be four words, not 5'],
    [{ dice: [1, 2, 3, -4] }, 'Its dice.3 must be a whole number'],
    [{ entities: undefined }, 'It has no entities'],
    [{ components: { Marked: { entities: 3, fields: {} } } }, 'Its components.Marked.entities must be a list'],
    [{ components: { Mote: { entities: [], fields: { mass: null } } } }, 'fields.mass must be a list'],
    [{ resources: { Ledger: null } }, 'Its resources.Ledger must be an object'],
  ])('refuses %j and changes nothing', (damage, message) => {
    const sim = createSimulation(churnGame());
    const early = sim.snapshot();
    const hash = playRandomly(sim, 20).at(-1);
    expect(() => sim.restore({ ...early, ...damage })).toThrow(message);
    expect(sim.hash()).toBe(hash);
  });
});
