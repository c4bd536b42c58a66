// A page with a game that is all talk, and has music.
import {
  defineDialogue,
  defineGame,
  defineInput,
  defineResource,
  defineSystem,
  withDialogueInput,
} from '@tickloom/core';
import { defineView, mountGame, wayControls } from '@tickloom/player';

const input = withDialogueInput(defineInput({ held: ['up', 'down', 'left', 'right'], pressed: ['talk', 'wave'] }));
const Day = defineResource('Day', { pies: 0, buns: 0, steps: 0 });

const talk = defineDialogue({
  baker: {
    speaker: 'Baker',
    text: ['Mind the <b>flour</b>.', 'Hungry?'],
    choices: [{ label: 'No, thanks' }, { label: 'Starving', next: 'shop' }],
  },
  shop: {
    title: 'Bakery',
    choices: [
      { label: 'Bun', run: (world) => world.resource(Day).buns++ },
      { label: 'Cake', detail: 'Sold out', disabled: true },
      { label: 'Pie', description: 'Still warm.', run: (world) => world.resource(Day).pies++ },
    ],
  },
});

// It does not pause for talk, so that it shows any input that gets past the dialog box.
const live = defineSystem('live', (world) => {
  if (world.input(input).has('talk')) talk.open(world, 'baker');
  if (world.input(input).has('down')) world.resource(Day).steps++;
});

const game = defineGame({
  id: 'bakery',
  version: 1,
  clock: 20,
  input,
  uses: [Day],
  setup: (world) => world.map.reset(4, 4),
  systems: [talk, live],
  stats: (world) => ({ ...world.resource(Day) }),
  text: () => '',
});

const view = defineView({
  game,
  title: 'Bakery',
  goal: 'Buy a pie.',
  accent: '#ffd166',
  stage: { tileSize: 16, background: 0x00ff00 },
  controls: [
    ...wayControls(),
    { action: 'talk', label: 'Talk', keys: ['KeyE'], pad: 'a' },
    { action: 'wave', label: 'Wave', keys: ['KeyQ'], pad: 'b' },
  ],
  scene: () => {},
  dialog: (world) => talk.dialog(world),
  music: () => ({ tempo: 120, voices: [{ notes: 'C E G E' }] }),
});

document.body.style.cssText = 'height: 100dvh; margin: 0';
mountGame(document.body, view);
