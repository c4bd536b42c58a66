import { defineSettings, Position, setting } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import { Player } from '../components.ts';
import game from '../index.ts';
import { TICKS_PER_SECOND } from '../settings.ts';
import { TILE_SIZE } from './art/ground.ts';
import { feedback } from './feedback.ts';
import { hud } from './hud.ts';
import { importer } from './importer.ts';
import { panel } from './panel.ts';
import { scene } from './scene.ts';
import { describe } from './words.ts';

/** How World of ECN looks, sounds and is controlled. */
export default defineView({
  game,
  title: 'World of ECN',
  accent: '#7cc7ff',
  goal: 'Defeat every wolf in the meadow before your life runs out.',
  tips: [
    'Wolves bite inside the red zones, and clouds burn inside the violet ones.',
    'Face an item to pick it up. An Archer uses arrows, and a Guerrier swords.',
    'With a weapon you strike up to 6 cells ahead, farther than any wolf bites.',
    'Each spinach adds 6 damage for 30 seconds, and they stack. Eat before a fight.',
  ],
  stage: { tileSize: TILE_SIZE, background: 0x14281f },
  controls: [
    ...wayControls(),
    { action: 'attack', label: 'Attack', keys: ['KeyC', 'Space'], pad: 'a' },
    { action: 'pickUp', label: 'Pick up', keys: ['KeyP', 'KeyE'], pad: 'b' },
    { action: 'drink', label: 'Potion', keys: ['KeyG'], pad: 'x' },
    { action: 'eat', label: 'Spinach', keys: ['KeyL'], pad: 'y' },
    { action: 'bleed', label: 'Lose 10 life', keys: ['KeyK'], pad: 'l' },
  ],
  options: defineSettings({ markers: setting.boolean({ label: 'Draw the markers', default: false }) }),
  menu: { askFirst: ['class', 'name'] },
  score: { label: 'Seconds', best: 'lowest', onlyWins: true, of: (_, { tick }) => Math.ceil(tick / TICKS_PER_SECOND) },
  importers: [importer],
  listener: (world) => world.get(world.only(Player), Position),
  scene,
  hud,
  panel,
  feedback,
  describe,
});
