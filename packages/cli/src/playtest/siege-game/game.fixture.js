import {
  defineCommand,
  defineComponent,
  defineGame,
  defineResource,
  defineSettings,
  defineSystem,
  field,
  handleOf,
  Position,
  setting,
} from '@tickloom/core';

const kind = field.enum(['bow', 'ice']);
const Build = defineCommand('build', { kind, x: 0, y: 0 });
const Sell = defineCommand('sell', { towers: field.entities() });
const Tower = defineComponent('Tower', { kind });
const Market = defineResource('Market', {
  sold: field.outside({ create: () => new Map(), save: (sold) => [...sold], load: (saved) => new Map(saved) }),
});
const settings = defineSettings({ brittle: setting.boolean({ label: 'Brittle', default: false }) });

const obey = defineSystem('obey', (world) => {
  const { sold } = world.resource(Market);
  for (const { kind, x, y } of world.commands(Build)) world.spawn(Tower.with({ kind }), Position.with({ x, y }));
  for (const tower of world.commands(Sell).flatMap(({ towers }) => towers)) {
    const { kind } = world.get(tower, Tower);
    if (kind === 'ice' && world.settings(settings).brittle) throw new Error('The ice cracked.');
    sold.set(kind, (sold.get(kind) ?? 0) + 1);
    world.despawn(tower);
  }
  if (sold.get('ice') >= 3) world.end('won', 'Sold out.');
});

/** It is played by commands alone, and won by selling three towers of ice. */
export default defineGame({
  id: 'siege',
  clock: 20,
  input: { commands: [Build, Sell] },
  settings,
  uses: [Tower, Market],
  systems: [obey],
  bot: () => (world) => {
    const towers = [...world.query(Tower)].map((tower) => handleOf(world, tower));
    return { commands: [towers.length > 0 ? Sell.with({ towers }) : Build.with({ kind: 'ice', x: 2 })] };
  },
});
