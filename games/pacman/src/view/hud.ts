import { type Entity, Health, type ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { InMaze, Level, Pacman } from '../components.ts';
import { ALLOWANCE_TICKS } from '../settings.ts';
import { foodLeft, pendingBonus } from '../situation.ts';
import type { Figures } from '../stats.ts';
import { art, PLAYERS } from './art/index.ts';

const icon = spriteImages(art);

export function hud(
  { score }: Figures,
  { world, best = 0 }: { readonly world: ReadonlyWorld; readonly best?: number },
): Readout[] {
  const pacmen = world.query(Pacman);
  const isShared = pacmen.length > 1;
  return [
    ...pacmen.flatMap((pacman) => playerReadouts(world, pacman, isShared)),
    { label: 'Level', value: world.resource(Level).number },
    { label: 'High score', value: Math.max(best, score) },
    ...(isShared ? [] : [progress(foodLeft(world))]),
  ];
}

function progress(left: number): Readout {
  return left > 0 ? { label: 'To eat', value: left } : { label: 'Portals', value: 'Open' };
}

function playerReadouts(world: ReadonlyWorld, pacman: Entity, isShared: boolean): Readout[] {
  const { player, score } = world.get(pacman, Pacman);
  const lives = world.get(pacman, Health).current;
  const allowance = world.has(pacman, InMaze) ? world.get(pacman, InMaze).allowance : 0;
  const label = (name: string): string => (isShared ? `P${player + 1} ${name.toLowerCase()}` : name);
  return [
    { label: label('Score'), value: score },
    {
      label: label('Bonus'),
      value: pendingBonus(world, pacman),
      meter: isShared ? undefined : allowance / ALLOWANCE_TICKS,
    },
    { label: label('Lives'), value: lives, icon: icon(PLAYERS[player].sprite, 2), alert: lives <= 1 },
  ];
}
