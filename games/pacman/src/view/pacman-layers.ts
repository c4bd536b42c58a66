import { Direction, Health } from '@tickloom/core';
import { type Atlas, entityMarksLayer, type Layer, type LightLayer, spriteLayer } from '@tickloom/renderer';
import { InMaze, Pacman } from '../components.ts';
import { MERCY_TICKS, POWER_TICKS, TICKS_PER_SECOND } from '../settings.ts';
import { PLAYERS, POWER_COLOUR, type SpriteName } from './art/index.ts';

/** Frames of the bite for each tile that he goes. */
const BITES_PER_TILE = 4;
const RESTING_FRAME = 1;

/** Each Pacman, the ring that times his invincibility, and in shared mode his number. */
export function pacmanLayers(atlas: Atlas<SpriteName>, light: LightLayer): Layer[] {
  return [
    entityMarksLayer({
      query: [InMaze],
      draw(pen, place, pacman, { world }): void {
        const { power, mercy } = world.get(pacman, InMaze);
        const { player } = world.get(pacman, Pacman);
        const { colour } = PLAYERS[player];
        pen.sprite(atlas.texture('halo'), place, {
          colour: power > 0 ? POWER_COLOUR : colour,
          alpha: power > 0 ? 1 : 0.5,
        });
        if (power > mercy) pen.circle(place, 1, { colour: POWER_COLOUR, share: power / POWER_TICKS, width: 0.125 });
        else if (mercy > 0) pen.circle(place, 1, { share: mercy / MERCY_TICKS, width: 0.125 });
        if (world.query(Pacman).length > 1)
          pen.text(player + 1, { x: place.x, y: place.y - 1.3 }, { colour, size: 0.625 });
      },
    }),
    spriteLayer({
      query: [Pacman],
      look(look, pacman, frame): void {
        const { world, reducedMotion } = frame;
        const { sprite, fallen } = PLAYERS[world.get(pacman, Pacman).player];
        if (!world.has(pacman, InMaze)) {
          look.texture = world.get(pacman, Health).current === 0 ? atlas.texture(fallen) : undefined;
          look.alpha = light.at(frame, look.x, look.y);
          look.rotation = -Math.PI / 2;
          return;
        }
        const { power, mercy } = world.get(pacman, InMaze);
        const way = world.get(pacman, Direction);
        const isBlinkedOff = !reducedMotion && world.tick % 24 < 12;
        const isCharged = power > TICKS_PER_SECOND || (power > 0 && !isBlinkedOff);
        const bite = look.moving ? (look.x + look.y) * BITES_PER_TILE : RESTING_FRAME;
        look.texture = atlas.texture(isCharged ? 'charged' : sprite, bite);
        look.flipX = way.x < 0;
        look.rotation = (way.y * Math.PI) / 2;
        if (mercy > 0 && isBlinkedOff) look.alpha = 0.5;
      },
    }),
  ];
}
