import { Direction, Health } from '@tickloom/core';
import { type Atlas, effectsLayer, entityBarLayer, type Layer, type Stage, spriteLayer } from '@tickloom/renderer';
import { Slug } from '../systems/hatch.ts';
import { Munched } from '../systems/munch.ts';

export function slugLayers(stage: Stage, atlas: Atlas): Layer[] {
  const effects = effectsLayer();
  stage.onEvent(Munched, (at) => effects.burst(at, { colour: '#b8e986', count: 30 }));
  return [
    spriteLayer({
      query: [Slug],
      look(look, slug, { world, time }): void {
        look.texture = atlas.texture('slug', time * 4 + slug);
        look.flipX = world.get(slug, Direction).x < 0;
      },
    }),
    entityBarLayer({
      query: [Slug],
      share: (slug, world) => world.get(slug, Health).current / world.get(slug, Health).max,
    }),
    effects,
  ];
}
