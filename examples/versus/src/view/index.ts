import { avatarOf, type ReadonlyWorld, without } from '@tickloom/core';
import { defineView, wayControls } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { Swimming } from '../components.ts';
import { MIDDLE } from '../floe.ts';
import game from '../index.ts';
import { ACCENT, TITLE } from '../name.ts';
import { Round } from '../rounds.ts';
import { NAMES, settings } from '../settings.ts';
import { art, penguinSprite, SEA_BLUE, TILE_SIZE } from './art.ts';
import { feedback } from './feedback.ts';
import { music } from './music.ts';
import { scene } from './scene.ts';

const icon = spriteImages(art);

/** How the game looks, sounds and is controlled. */
export default defineView({
  game,
  title: TITLE,
  accent: ACCENT,
  playerColours: ['#ff7a85', ACCENT],
  goal: 'Shove your rival off the floe before it melts.',
  tips: ['A hard bump cracks the ice.', 'A fish makes you heavy.'],
  stage: { tileSize: TILE_SIZE, background: SEA_BLUE },
  // With one player, either set of keys works.
  controls: [
    ...wayControls({ keys: ['wasd'], diagonals: true }),
    { action: 'dash', label: 'Dash', keys: ['Space'], pad: 'a' },
    ...wayControls({ keys: ['arrows'], diagonals: true, player: 1 }),
    { action: 'dash', label: 'Dash', keys: ['Enter'], pad: 'a', player: 1 },
  ],
  shell: {
    hud: 'over',
    // No one may take back a lost round.
    rewind: false,
    developerTools: import.meta.env.DEV,
    menu: ['resume', 'newGame', 'options', 'title', 'exit', 'more'],
    more: ['help', 'settings', 'keys', 'saves', 'inspector'],
  },
  menu: { labels: { newGame: 'Rematch' }, askFirst: ['players'] },
  hud: ({ red, gold }, { world }) =>
    [red, gold].map((wins, player) => ({
      label: NAMES[player],
      value: `${wins} / ${world.settings(settings).rounds}`,
      icon: icon(penguinSprite(player, 'Stand')),
    })),
  banner,
  listener: () => MIDDLE,
  scene,
  feedback,
  music,
});

function banner(world: ReadonlyWorld): string | undefined {
  const phase = Round.current(world);
  if (phase === 'bout' || world.status !== 'playing') return undefined;
  if (phase === 'countdown') return 'Ready…';
  const winner = NAMES.find((_, player) => avatarOf(world, player, without(Swimming)) !== undefined);
  return winner ? `${winner} takes the round` : 'Both in!';
}
