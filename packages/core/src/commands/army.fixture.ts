import {
  defineCommand,
  defineComponent,
  defineGame,
  defineKit,
  defineResource,
  defineSystem,
  field,
  type GameDefinition,
  Position,
} from '../index.ts';

export const Recruit = defineCommand('recruit', { kind: field.enum(['bow', 'pike']), x: 0, y: 0 });
export const March = defineCommand('march', { units: field.entities(), x: 0, y: 0 });
export const Dismiss = defineCommand('dismiss', { unit: field.entity() });
export const Say = defineCommand('say', { text: field.json('') });

export const Soldier = defineComponent('Soldier', { owner: 0, kind: field.enum(['bow', 'pike']) });
export const Camp = defineResource('Camp', { orders: 0, said: field.json('') });

const obey = defineSystem('obey', (world) => {
  const camp = world.resource(Camp);
  for (const { player, kind, x, y } of world.commands(Recruit)) {
    world.spawn(Soldier.with({ owner: player, kind }), Position.with({ x, y }));
  }
  for (const { unit } of world.commands(Dismiss)) if (unit) world.despawn(unit);
  for (const { units, x, y } of world.commands(March)) {
    for (const unit of units) world.add(unit, Position.with({ x, y }));
    camp.orders++;
  }
  for (const { text } of world.commands(Say)) {
    if (text === 'mutiny') throw new Error('Mutiny!');
    camp.said = text;
  }
});

/** Two players raise soldiers and order them about, by commands alone. */
export function army(changes: Partial<GameDefinition> = {}) {
  const input = { commands: [Recruit, March, Dismiss, Say] };
  return defineGame({
    id: 'army',
    players: () => 2,
    systems: [defineKit('orders', [obey], { uses: [Soldier, Camp], input, version: 2, migrate: (save) => save })],
    stats: (world) => ({ soldiers: world.query(Soldier).length, orders: world.resource(Camp).orders }),
    ...changes,
  });
}
