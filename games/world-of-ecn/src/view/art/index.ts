import { type Entity, PlayerControlled, type ReadonlyWorld } from '@tickloom/core';
import type { Art } from '@tickloom/renderer';
import { nextInBag } from '../../bag.ts';
import { Player } from '../../components.ts';
import { animals } from './animals.ts';
import { palette } from './palette.ts';
import { people } from './people.ts';
import { things } from './things.ts';

const sprites = { ...people, ...animals, ...things };

export type SpriteName = keyof typeof sprites;

export const art: Art<SpriteName> = { palette, sprites };

const PARTY = ['yellow', 'cyan', 'pink', 'green'] as const;

/** A player's sprite shows his seat, his class, and whether he has a sword. */
export function spriteOfPlayer(world: ReadonlyWorld, player: Entity): SpriteName {
  const dress = world.players > 1 ? PARTY[world.get(player, PlayerControlled).player] : 'hero';
  if (world.get(player, Player).class === 'archer') return `${dress}Archer`;
  return nextInBag(world, player, 'sword') ? `${dress}Warrior` : `${dress}Unarmed`;
}
