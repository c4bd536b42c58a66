import * as bitecs from 'bitecs';
import { describe, expect, it } from 'vitest';
import { anyOf, createSimulation, defineComponent, field, Position, without } from '../index.ts';
import { idle, sandbox, sandboxGame } from '../sandbox.fixture.ts';
import * as ours from './index.ts';

const { addComponent, addEntity, bitecsSystem, Not, Or, query, removeEntity, set } = ours;

const Velocity = defineComponent('Velocity', { x: 1, y: 0 });
const Asleep = defineComponent('Asleep', {});
const Parcel = defineComponent('Parcel', { component: 4, data: 5, size: field.enum(['small', 'large']) });
const COMPONENTS = { Position, Velocity, Asleep, Parcel };

/** Runs each function as the only system of one tick. */
function ticks(...steps) {
  const script = bitecsSystem('script', COMPONENTS, (world, tickloom) =>
    steps[tickloom.tick - 1](world, world.components, tickloom),
  );
  const sim = sandbox({ systems: [script] });
  idle(sim, steps.length);
  return sim;
}

describe("a system in bitecs's idiom", () => {
  it('has the same future after a restore, however its entities came and went', () => {
    const swarm = bitecsSystem('swarm', COMPONENTS, (world, { dice }) => {
      const { Position, Velocity, Asleep } = world.components;
      const born = addEntity(world, Position, Velocity);
      Velocity.x[born] = dice.fraction();
      for (const eid of query(world, [Position, Velocity, Not(Asleep)])) {
        Position.x[eid] += Velocity.x[eid];
        if (dice.chance(0.1)) addComponent(world, eid, Asleep);
        if (dice.chance(0.1)) removeEntity(world, eid);
      }
      for (const eid of query(world, [Asleep])) if (dice.chance(0.3)) ours.removeComponent(world, eid, Asleep);
    });
    const game = sandboxGame({ systems: [swarm] });
    const [live, reopened] = [createSimulation(game), createSimulation(game)];
    idle(live, 100);
    reopened.restore(live.snapshot());
    idle(live, 100);
    idle(reopened, 100);
    expect(reopened.hash()).toBe(live.hash());
    expect(live.world.query(Position).length).toBeGreaterThan(3);
  });

  it('gets the stores as its components, and ascending lists that stay as they were', () => {
    ticks((world, { Position, Velocity, Asleep }, tickloom) => {
      expect(Velocity).toBe(tickloom.store(COMPONENTS.Velocity));
      for (const _ of [1, 2, 3, 4]) addEntity(world);
      for (const eid of [3, 1, 2]) addComponent(world, eid, Position);
      addComponent(world, 4, Asleep);
      const before = query(world, [Position]);
      removeEntity(world, 1);
      expect([before, query(world, [Position])]).toEqual([
        [1, 2, 3],
        [2, 3],
      ]);
      expect(query(world, [Or(Position, Asleep)])).toEqual([2, 3, 4]);
      expect(query(world, [Not(Position)])).toEqual([4]);
      expect(query(world, [ours.And(Position, Asleep)])).toEqual([]);
      expect(query(world, [Position], ours.asBuffer)).toEqual(Uint32Array.of(2, 3));
      expect([query(world, []), ours.getAllEntities(world)]).toEqual([
        [2, 3, 4],
        [2, 3, 4],
      ]);
      expect(ours.getEntityComponents(world, 4)).toEqual([Asleep]);
    });
  });

  it('reaches fields of every kind and name through set and getComponent', () => {
    ticks((world, { Parcel }) => {
      const [plain, large] = [addEntity(world, Parcel), addEntity(world, set(Parcel, { size: 'large' }))];
      ours.setComponent(world, large, Parcel, { data: 6 });
      expect(ours.getComponent(world, plain, Parcel)).toEqual({ component: 4, data: 5, size: 'small' });
      expect(ours.getComponent(world, large, Parcel)).toEqual({ component: 4, data: 6, size: 'large' });
    });
  });
});

describe("bitecs's own functions", () => {
  it("see Tickloom's entities, and change what its queries and saves hold", () => {
    const sim = ticks((world, stores, tickloom) => {
      const entity = tickloom.spawn(Position, Velocity.with({ x: 9 }));
      expect([bitecs.hasComponent(world, entity, stores.Velocity), bitecs.query(world, [stores.Position])]).toEqual([
        true,
        [entity],
      ]);
      bitecs.removeComponent(world, entity, stores.Velocity);
      bitecs.addComponent(world, entity, stores.Velocity);
      bitecs.addComponent(world, entity, stores.Asleep);
      expect(tickloom.query(anyOf(Asleep))).toEqual([entity]);
      expect(tickloom.query(Position, without(Asleep))).toEqual([]);
    });
    expect(sim.snapshot().components.Velocity).toEqual({ entities: [1], fields: { x: [1], y: [0] } });
  });

  it('keep a query right when a removal that bitecs has not committed is undone', () => {
    ticks((world, stores, tickloom) => {
      const entity = tickloom.spawn(Position);
      const awake = () => tickloom.query(Position, without(Asleep));
      expect(awake()).toEqual([entity]);
      bitecs.addComponent(world, entity, stores.Asleep);
      expect(awake()).toEqual([]);
      bitecs.removeComponent(world, entity, stores.Asleep);
      expect(awake()).toEqual([entity]);
    });
  });

  it('may remove in a loop over their own list', () => {
    const sim = ticks((world, { Position }) => {
      for (const _ of [1, 2, 3, 4]) addEntity(world, Position);
      for (const eid of bitecs.query(world, [Position])) removeEntity(world, eid);
    });
    expect(sim.snapshot().entities).toEqual([]);
  });

  it.each([
    [(world) => bitecs.addEntity(world), "Import addEntity from '@tickloom/core/bitecs'"],
    [(world) => bitecs.removeEntity(world, 1), "Import removeEntity from '@tickloom/core/bitecs'"],
    [(world) => bitecs.addComponent(world, 1, { x: [] }), 'Declare it with defineComponent'],
    [(world) => bitecs.addComponent(world, 1, bitecs.createRelation()(1)), 'use ChildOf or field.entity()'],
    [(world) => query(world, [Position]), 'take it from world.components'],
    [() => addEntity(bitecs.createWorld()), 'the world that bitecsSystem hands to its system'],
  ])('are refused where a save could not follow, and change nothing (%#)', (mistake, message) => {
    const spawn = (world, { Position }) => addEntity(world, Position);
    const sim = ticks(spawn, (world) => expect(() => mistake(world)).toThrow(message), spawn);
    expect(sim.hash()).toBe(ticks(spawn, () => {}, spawn).hash());
  });
});
