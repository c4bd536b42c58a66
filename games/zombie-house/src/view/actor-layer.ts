import { Collider, Direction, type Entity } from '@tickloom/core';
import { wayOf } from '@tickloom/grid';
import { type Atlas, type Frame, type Layer, type LightLayer, type Look, spriteLayer } from '@tickloom/renderer';
import { isChasing } from '../bodies.ts';
import { LineWalker, Master, Player } from '../components.ts';
import { UNITS_PER_TILE } from '../settings.ts';
import type { SpriteName } from './art/index.ts';

const FACINGS = { up: 'Up', down: 'Down', left: 'Side', right: 'Side' } as const;
/** Lifts a sprite, in tiles, so that its feet are where the body is. */
const LIFT = -0.2;
const WALK_FRAMES_PER_TILE = 3.4;
/** A zombie on a spot dimmer than this is not drawn, even if its head would reach into the light. */
const DARK = 0.004;

/** The player and the zombies. */
export function actorLayer(atlas: Atlas<SpriteName>, light: LightLayer): Layer {
  function stride(look: Look, who: 'player' | 'zombie' | 'lineWalker', way: keyof typeof FACINGS, frame: number): void {
    look.texture = atlas.texture(`${who}${FACINGS[way]}`, look.moving ? frame : 0);
    look.flipX = way === 'left';
    look.offsetY = LIFT;
  }

  function player(look: Look, entity: Entity, { world }: Frame): void {
    const frame = (world.get(entity, Player).travelled / UNITS_PER_TILE) * WALK_FRAMES_PER_TILE;
    if (world.status === 'lost') look.texture = atlas.texture('corpse');
    else stride(look, 'player', wayOf(world.get(entity, Direction)), frame);
  }

  function zombie(look: Look, entity: Entity, { world, time, reducedMotion }: Frame): void {
    const frame = time * (isChasing(world, entity) ? 7 : 3.5) + entity;
    const sway = reducedMotion ? 0 : Math.sin((frame * Math.PI) / 2);
    if (!world.has(entity, Master)) {
      stride(look, world.has(entity, LineWalker) ? 'lineWalker' : 'zombie', wayOf(world.get(entity, Direction)), frame);
      look.rotation = sway * 0.07;
      return;
    }
    look.texture = atlas.texture('master', frame / 2);
    look.offsetY = 2 * LIFT + sway * 0.03;
    if (world.get(entity, Master).stunned === 0) return;
    look.tint = 0x9a8f8a;
    look.rotation = 0.35;
  }

  return spriteLayer({
    query: [Collider],
    sortByY: true,
    look(look, entity, frame): void {
      const { left, right, top, bottom } = frame.view;
      if (look.x < left - 1 || look.x > right + 1 || look.y < top - 1 || look.y > bottom + 2) return;
      if (frame.world.has(entity, Player)) player(look, entity, frame);
      else if (light.at(frame, look.x, look.y) > DARK) zombie(look, entity, frame);
    },
  });
}
