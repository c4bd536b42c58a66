import { describe, expect, it } from 'vitest';
import {
  addState,
  createSimulation,
  defineComponent,
  defineGame,
  dropState,
  Health,
  openRun,
  PlayerControlled,
  startRun,
} from '../index.ts';

const OldHero = defineComponent('Hero', { seat: 0 });
const Wolf = defineComponent('Wolf');
const before = defineGame({
  id: 'hunt',
  uses: [OldHero, Wolf, Health],
  systems: [],
  setup(world) {
    world.spawn(OldHero.with({ seat: 1 }));
    world.spawn(Wolf, Health.with({ current: 2, max: 3 }));
    world.spawn(OldHero);
  },
});
const save = { state: createSimulation(before).snapshot(), settings: {} };
const added = (name, options) => addState(save, name, options).state.components[name];

describe('addState', () => {
  it('moves a field to another component, so that the history stands', () => {
    const Hero = defineComponent('Hero');
    const after = defineGame({
      id: 'hunt',
      version: 2,
      uses: [Hero, Wolf, Health],
      systems: [],
      setup(world) {
        world.spawn(Hero, PlayerControlled.with({ player: 1 }));
        world.spawn(Wolf, Health.with({ current: 2, max: 3 }));
        world.spawn(Hero, PlayerControlled);
      },
      migrate(old) {
        const values = (saved) => ({ player: saved.Hero.seat });
        return dropState(addState(old, 'PlayerControlled', { to: 'Hero', values }), 'Hero.seat');
      },
    });
    const played = startRun(before, { seed: 1 });
    played.step();
    const run = openRun(after, played.recording());
    expect(run.simulation.snapshot().components.PlayerControlled).toEqual({
      entities: [1, 3],
      fields: { player: [1, 0] },
    });
    run.seek(0);
    expect([run.simulation.tick, run.divergences]).toEqual([0, []]);
  });

  it('keeps those that have the component, in the order of their ids', () => {
    expect(added('Health', { to: 'Hero', values: () => ({ current: 9, max: 9 }) })).toEqual({
      entities: [1, 2, 3],
      fields: { current: [9, 2, 9], max: [9, 3, 9] },
    });
  });

  it('changes only the given fields of an entity that has it', () => {
    expect(added('Health', { to: 'Wolf', values: () => ({ max: 5 }) }).fields).toEqual({ current: [2], max: [5] });
  });

  it('passes over an entity that gets no values, and a save that has none', () => {
    const values = ({ Hero }) => (Hero.seat === 0 ? {} : undefined);
    expect(added('Leader', { to: 'Hero', values })).toEqual({ entities: [3], fields: {} });
    expect(addState(save, 'Leader', { to: 'Dragon' })).toEqual(save);
  });

  it('names a field that only some entities would have', () => {
    expect(() => added('Health', { to: 'Hero' })).toThrow('Entity 1 needs a value for "Health.current"');
  });
});
