import { defineGame, defineResource, defineSettings, defineSystem, setting } from '@tickloom/core';

const Count = defineResource('Count', { value: 0 });
const input = { pressed: ['add'] };
const settings = defineSettings(
  {
    goal: setting.integer({ label: 'Goal', default: 300, min: 1, max: 1000 }),
    players: setting.integer({ label: 'Players', default: 1, min: 1, max: 2 }),
    failAt: setting.integer({ label: 'Fail at', default: 0, min: 0, max: 1000 }),
    stumped: setting.boolean({ label: 'The bot fails', default: false }),
  },
  { presets: { short: { label: 'Short', values: { goal: 5 } } } },
);

const count = defineSystem('count', (world) => {
  const { goal, failAt } = world.settings(settings);
  if (world.tick === failAt) throw new Error('Lost count.');
  if (world.input(input).has('add') && ++world.resource(Count).value === goal) world.end('won', 'Counted.');
});

export default defineGame({
  id: 'counter',
  version: 1,
  clock: 20,
  input,
  settings,
  players: ({ players }) => players,
  uses: [Count],
  setup: () => {},
  systems: [count],
  stats: (world) => ({ count: world.resource(Count).value }),
  text: () => '',
  bot: () => (world) => {
    if (world.settings(settings).stumped) throw new Error('No idea.');
    return ['add'];
  },
});
