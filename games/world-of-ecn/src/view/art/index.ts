import type { ReadonlyWorld } from '@tickloom/core';
import type { Art } from '@tickloom/renderer';
import { nextInBag } from '../../bag.ts';
import { Player } from '../../components.ts';
import type { Kind } from '../../kinds.ts';
import { animals } from './animals.ts';
import { palette } from './palette.ts';
import { people } from './people.ts';
import { things } from './things.ts';

const sprites = { ...people, ...animals, ...things };

export type SpriteName = keyof typeof sprites;

export const art: Art<SpriteName> = { palette, sprites };

/** A kind's sprite. The player's shows his class, and whether he has a sword. */
export function spriteOf(kind: Kind, world: ReadonlyWorld): SpriteName {
  if (kind !== 'player') return kind;
  if (world.get(world.only(Player), Player).class === 'archer') return 'heroArcher';
  return nextInBag(world, 'sword') ? 'heroWarrior' : 'heroUnarmed';
}
