import type { ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { playersOf } from '@tickloom/renderer';
import { Food, Level, Pacman } from '../components.ts';
import { ownMap } from '../content.ts';
import { Escaped } from '../events.ts';
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from '../settings.ts';
import { about, pacmanOf } from './players.ts';

export function banner(world: ReadonlyWorld): string | undefined {
  const { countdown, number, mazes } = world.resource(Level);
  if (countdown === 0) return undefined;
  if (countdown < COUNTDOWN_TICKS || number === 1) {
    return `Level ${number}: ${mazes.at(-1)}\nStarts in ${Math.ceil(countdown / TICKS_PER_SECOND)}`;
  }
  const bonuses = world.events(Escaped).map(({ player, bonus }) => about(world, player, `Unseen bonus +${bonus}`));
  return [`Level ${number - 1} cleared`, ...bonuses].join('\n');
}

/** Among several players, names whoever has the most points. */
export function ending(world: ReadonlyWorld): string {
  if (world.players === 1) return world.reason;
  const names = winnersOf(world).map((player) => playersOf(world).names[player]);
  const verdict = names.length === 1 ? `${names[0]} wins!` : `A draw between ${names.join(' and ')}.`;
  return `${verdict} The ghosts took the last life on level ${world.resource(Level).number}.`;
}

export function playerResult(world: ReadonlyWorld, player: number): Readout[] {
  const scores = scoresOf(world);
  return [
    { label: 'Place', value: 1 + scores.filter((score) => score > scores[player]).length },
    { label: 'Score', value: scores[player] },
  ];
}

function scoresOf(world: ReadonlyWorld): number[] {
  return Array.from({ length: world.players }, (_, player) => world.get(pacmanOf(world, player), Pacman).score);
}

function winnersOf(world: ReadonlyWorld): number[] {
  const scores = scoresOf(world);
  return [...scores.keys()].filter((player) => scores[player] === Math.max(...scores));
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
