import {
  defineCommand,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  field,
  type GameDefinition,
  Position,
} from '@tickloom/core';

export const Recruit = defineCommand('recruit', { count: field.number('u8', 1) });
export const March = defineCommand('march', { units: field.entities(), x: 0, y: 0 });
export const Dismiss = defineCommand('dismiss', { unit: field.entity() });
export const Say = defineCommand('say', { number: 0, text: field.json('') });

export const Unit = defineComponent('Unit', { owner: 0 });
const Orders = defineResource('Orders', { marched: 0, said: 0 });

// It never asks whose a unit is, so that a command that reaches the wrong one shows.
const obey = defineSystem('obey', (world) => {
  for (const { player, count } of world.commands(Recruit)) {
    for (let left = count; left > 0; left--) world.spawn(Unit.with({ owner: player }), Position);
  }
  for (const { unit } of world.commands(Dismiss)) if (unit) world.despawn(unit);
  for (const { units, x, y } of world.commands(March)) {
    for (const unit of units) world.add(unit, Position.with({ x, y }));
    world.resource(Orders).marched += units.length;
  }
  world.resource(Orders).said += world.commands(Say).length;
});

/** Two players raise units and order them about. It has commands, and no actions. */
export function createSkirmish(changes: Partial<GameDefinition> = {}) {
  return defineGame({
    id: 'skirmish',
    input: { commands: [Recruit, March, Dismiss, Say] },
    uses: [Unit, Orders],
    players: () => 2,
    stats: (world) => ({ units: world.query(Unit).length, ...world.resource(Orders) }),
    ...changes,
    systems: [obey, ...(changes.systems ?? [])],
  });
}
