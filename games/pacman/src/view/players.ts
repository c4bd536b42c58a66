import type { Entity, ReadonlyWorld } from '@tickloom/core';
import { type AvatarOptions, playersOf, watchedIn } from '@tickloom/renderer';
import { Ghost, InMaze, Pacman } from '../components.ts';
import { preyOf } from '../situation.ts';

/** Those who are still in the maze. */
export const avatars: AvatarOptions = { query: [InMaze] };

/** A player's Pacman, in the maze or not. They were spawned in the players' order. */
export function pacmanOf(world: ReadonlyWorld, player: number): Entity {
  return world.query(Pacman)[player];
}

export function isLocal(world: ReadonlyWorld, player: number): boolean {
  return playersOf(world).local.includes(player);
}

/** Puts a player's name before what is said of him, unless he plays alone. */
export function about(world: ReadonlyWorld, player: number, text: string): string {
  return world.players > 1 ? `${playersOf(world).names[player]}: ${text}` : text;
}

/** Whether a ghost is after someone whom this screen follows. */
export function isAlarmRaised(world: ReadonlyWorld): boolean {
  const watched = watchedIn(world, avatars);
  return world.query(Ghost).some((ghost) => watched.some((pacman) => preyOf(world, ghost) === pacman));
}
