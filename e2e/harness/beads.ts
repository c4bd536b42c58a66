import {
  defineContent,
  defineGame,
  defineInput,
  defineResource,
  defineSettings,
  defineSystem,
  setting,
} from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';

const input = defineInput({ held: ['up', 'down', 'left', 'right'], pressed: ['add', 'win', 'snap'] });
const Beads = defineResource('Χάντρες', { πλήθος: 0 });

const settings = defineSettings(
  { step: setting.integer({ label: 'Βήμα', default: 1, min: 1, max: 9 }) },
  { presets: { bold: { label: 'Τολμηρό', values: { step: 5 } } } },
);

const thread = defineSystem('νήμα', (world) => {
  const controls = world.input(input);
  if (controls.has('add')) world.resource(Beads).πλήθος += world.settings(settings).step;
  if (controls.has('win')) world.end('won', 'Τέλος.');
  if (controls.has('snap')) throw new Error('Κόπηκε.');
});

const game = defineGame({
  id: 'beads',
  version: 1,
  clock: 10,
  input,
  settings,
  content: defineContent(String),
  uses: [Beads],
  carry: [Beads],
  setup: () => {},
  systems: [thread],
  stats: (world) => ({ χάντρες: world.resource(Beads).πλήθος }),
  text: () => '',
});

/** A game that uses every page of the player. All its own words are Greek, so any Latin one is the player's. */
export const beads = defineView({
  game,
  title: 'Χάντρες',
  goal: 'Πέρασε τις χάντρες.',
  accent: '#ffd166',
  stage: { tileSize: 16, background: 0x000000 },
  controls: [
    ...wayControls(),
    { action: 'add', label: 'Μία', keys: ['Space'], pad: 'a' },
    { action: 'win', label: 'Νίκη', keys: ['KeyV'] },
    { action: 'snap', label: 'Κόψε', keys: ['KeyT'] },
  ],
  clockKeys: { freeze: ['KeyF'], resume: ['KeyR'] },
  score: { label: 'Χάντρες', best: 'highest', of: ({ χάντρες }) => χάντρες },
  importers: [
    {
      label: 'Σχέδια',
      help: 'Κείμενο.',
      accept: '.σχέδιο',
      read: async () => ({ content: 'α', summary: 'Ένα σχέδιο.', warnings: ['Μικρό.'] }),
    },
  ],
  panel: () => [{ title: 'Κουτί', rows: [] }],
  scene: () => {},
});
