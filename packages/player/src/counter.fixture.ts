import { defineGame, defineInput, defineResource, defineSettings, defineSystem, setting } from '@tickloom/core';
import { wayControls } from './view/controls.ts';
import type { View } from './view/view.ts';

const input = defineInput({ held: ['up', 'down', 'left', 'right', 'run'], pressed: ['add', 'wait', 'win', 'spoil'] });
const Count = defineResource('Count', { total: 0 });

const settings = defineSettings(
  {
    step: setting.integer({ label: 'Step', default: 1, min: 1, max: 9 }),
    name: setting.text({ label: 'Name', default: 'Ada', maxLength: 20 }),
  },
  { presets: { bold: { label: 'Bold', values: { step: 5 } } } },
);

const count = defineSystem('count', (world) => {
  if (world.input(input).has('add')) world.resource(Count).total += world.settings(settings).step;
  if (world.input(input).has('spoil')) world.resource(Count).total = Number.NaN;
  if (world.input(input).has('win')) world.end('won', 'Done.');
});

/** A game that counts presses of `add`, until `win` ends it. `spoil` puts NaN in its state. */
export function counter(clock: number | 'turns' = 20) {
  return defineGame({
    id: 'counter',
    version: 1,
    clock,
    input,
    settings,
    uses: [Count],
    content: { parse: String },
    setup: () => {},
    systems: [count],
    stats: (world) => ({ total: world.resource(Count).total }),
    text: () => '',
  });
}

export function counterView(changes: Partial<View> = {}): View {
  return {
    game: counter(),
    title: 'Counter',
    goal: 'Count.',
    accent: 'white',
    stage: { tileSize: 8, background: 0 },
    controls: [...wayControls(), { action: 'add', label: 'Add', keys: ['Space'], pad: 'a' }],
    score: { label: 'Total', best: 'highest', of: ({ total }) => Number(total) },
    scene: () => {},
    ...changes,
  };
}
