import { type Entity, Health, type ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { Food, InMaze, Level, Pacman } from '../components.ts';
import { ownMap } from '../content.ts';
import { SECOND, SIGHT_ALLOWANCE } from '../settings.ts';
import { foodLeft, pendingBonus } from '../situation.ts';
import { art, PLAYERS } from './art/index.ts';

const icon = spriteImages(art);

export function hud(world: ReadonlyWorld, best: number): Readout[] {
  const pacmen = world.query(Pacman);
  const isShared = pacmen.length > 1;
  return [
    ...pacmen.flatMap((pacman) => playerReadouts(world, pacman, isShared)),
    { label: 'Level', value: world.resource(Level).number },
    { label: 'High score', value: best },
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
      meter: isShared ? undefined : allowance / SIGHT_ALLOWANCE,
    },
    { label: label('Lives'), value: lives, icon: icon(PLAYERS[player].sprite, 2), alert: lives <= 1 },
  ];
}

export function banner(world: ReadonlyWorld): string | undefined {
  const { countdown, mazes } = world.resource(Level);
  return countdown > 0 ? `${mazes.at(-1)} · ${Math.ceil(countdown / SECOND)}` : undefined;
}

export function describe(world: ReadonlyWorld): string {
  const { number, mazes } = world.resource(Level);
  const { dots, powerUps } = world.resource(Food);
  const failure = loadFailure(world);
  const situation = `Level ${number}: ${mazes.at(-1)}. Left to eat: ${dots} dots and ${powerUps} power-ups.`;
  return failure ? `Your map failed to load. ${failure} ${situation}` : situation;
}

/** Why the user's own map was replaced by the error map. */
function loadFailure(world: ReadonlyWorld): string | undefined {
  const own = world.content(ownMap);
  return own && 'error' in own ? own.error : undefined;
}
