import { Direction, Position } from '@tickloom/core';
import { type Atlas, eventMarksLayer, type Layer, marksLayer, spriteLayer, variation } from '@tickloom/renderer';
import { Flatulan, Player } from '../components.ts';
import { countCrowds } from '../crowds.ts';
import { Blasted, Converted, Preached } from '../events.ts';
import type { SpriteName } from './art/index.ts';
import { BLOOD, palette } from './art/palette.ts';

const TUNICS = ['flatulan', 'blueFlatulan', 'ochreFlatulan'] as const;
/** In tiles. */
const HOP = 0.15;
const JOSTLE = 0.2;
const BREATH = 1 / 16;

export function peopleLayer(atlas: Atlas<SpriteName>): Layer {
  return spriteLayer({
    query: [Direction],
    sortByY: true,
    look(look, entity, { world, blend, time, reducedMotion }): void {
      const stride = look.moving ? 1 : 0;
      const isBreathingIn = !reducedMotion && (time * 0.8 + variation(entity, 0)) % 1 < 0.5;
      look.flipX = world.get(entity, Direction).x < 0;
      look.offsetY = look.moving && !reducedMotion ? -HOP * Math.sin(blend * Math.PI) : isBreathingIn ? -BREATH : 0;
      if (world.has(entity, Flatulan)) {
        look.texture = atlas.texture(TUNICS[entity % TUNICS.length], stride);
        look.offsetX = (variation(entity, 1) - 0.5) * JOSTLE;
      } else if (world.status === 'lost') {
        look.texture = atlas.texture('fainted');
        look.offsetY = 0;
      } else {
        look.texture =
          world.events(Preached).length > 0 ? atlas.texture('preaching') : atlas.texture('preacher', stride);
        if (blend < 1 && world.events(Blasted).length > 0) look.tint = 0xb6ff7a;
      }
    },
  });
}

/** Shows how many share a cell, and frames the player's own so that he is found at a glance. */
export function badgeLayer(): Layer {
  return marksLayer((pen, { world, blend }) => {
    if (blend < 1) return;
    const crowds = countCrowds(world);
    for (const { x, y } of crowds.places((crowd) => crowd > 1)) {
      const at = { x: x + 0.27, y: y - 0.27 };
      pen.disc(at, 0.23, { colour: palette.k });
      pen.text(crowds.get(x, y) ?? 0, at, { size: 0.25 });
    }
    pen.outline(world.get(world.only(Player), Position), { colour: BLOOD, alpha: 0.7, width: 1 / 32 });
  });
}

/** Lets each convert rise, pink and clean, out of the city. */
export function convertLayer(atlas: Atlas<SpriteName>): Layer {
  return eventMarksLayer({
    event: Converted,
    seconds: 0.9,
    draw(pen, { x, y }, progress, { reducedMotion }): void {
      const risen = progress * progress;
      pen.sprite(atlas.texture('convert'), { x, y: reducedMotion ? y : y - risen * 1.2 }, { alpha: 1 - risen });
    },
  });
}
