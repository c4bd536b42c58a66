import { Position } from '@tickloom/core';
import { bakeAtlas, effectsLayer, onEvent, type Stage } from '@tickloom/renderer';
import { Player } from '../components.ts';
import { Blasted, Converted, Preached, Stepped } from '../events.ts';
import { art } from './art/index.ts';
import { BLOOD, GAS, HOLY } from './art/palette.ts';
import { hintLayer, pavingLayer, wallLayer } from './city-layers.ts';
import { badgeLayer, convertLayer, peopleLayer } from './people-layers.ts';

export function scene(stage: Stage, { options }: { options(): { readonly hints: boolean } }): void {
  const atlas = stage.own(bakeAtlas(art));
  const effects = effectsLayer();
  stage.camera.fit({ margin: 1.1 });
  stage.add(
    pavingLayer(atlas),
    wallLayer(atlas),
    hintLayer(atlas, () => options().hints),
    peopleLayer(atlas),
    badgeLayer(),
    convertLayer(atlas),
    effects,
    onEvent(Stepped, ({ x, y, blocked }) => {
      if (blocked) stage.camera.shake({ strength: 0.04, seconds: 0.15 });
      else effects.burst({ x, y: y + 0.4 }, { colour: '#8a829c', count: 4, speed: 1, life: 0.3, size: 1 / 16 });
    }),
    onEvent(Preached, (at) => effects.ring(at, { colour: HOLY[1], radius: 1.6, width: 0.08 })),
    onEvent(Converted, (at) =>
      effects.burst(at, { colour: HOLY, count: 14, speed: 2, life: 0.8, gravity: -3, size: 0.1 }),
    ),
    onEvent(Blasted, (from, world) => {
      const player = world.get(world.only(Player), Position);
      const direction = { x: player.x - from.x, y: player.y - from.y };
      effects.burst(from, { colour: GAS, count: 22, speed: 3, life: 0.9, gravity: -0.8, size: 0.22, direction });
      const blasts = world.events(Blasted);
      if (from !== blasts[0]) return;
      effects.float(-blasts.length, { x: player.x, y: player.y - 0.5 }, { colour: BLOOD, size: 0.4 });
      stage.camera.shake({ strength: Math.min(0.2, 0.05 * blasts.length) });
    }),
  );
}
