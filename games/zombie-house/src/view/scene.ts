import { bakeAtlas, playerTagLayer, progressRingLayer, type Stage, tintLayer } from '@tickloom/renderer';
import { INSIDE, Player } from '../components.ts';
import { settings, ticksOf } from '../settings.ts';
import { actorLayer, burningLayers, eyeLayer } from './actor-layers.ts';
import { art } from './art/index.ts';
import { palette } from './art/palette.ts';
import { directCamera } from './camera.ts';
import { effectLayers } from './effects.ts';
import { darknessLayer, flameLayer, glintLayer } from './glow-layers.ts';
import { houseLayer, trapLayer } from './house-layers.ts';
import { dread } from './senses.ts';

export function scene(stage: Stage): void {
  const atlas = stage.own(bakeAtlas(art));
  const darkness = darknessLayer();
  const effects = effectLayers(stage);
  directCamera(stage);
  stage.add(
    houseLayer(atlas),
    trapLayer(atlas),
    actorLayer(atlas, darkness),
    effects.hidden,
    darkness,
    eyeLayer(atlas, darkness),
    glintLayer(atlas),
    flameLayer(),
    ...burningLayers(atlas),
    effects.shining,
    playerTagLayer({ query: INSIDE, offset: { x: 0, y: -0.8 } }),
    progressRingLayer({
      query: [Player],
      colour: palette.f,
      share: (player, world) =>
        world.get(player, Player).handling / ticksOf(world.settings(settings).handlingTime) || undefined,
    }),
    tintLayer({
      colour: 0x6e0509,
      vignette: 1,
      strength: (world) => (world.status === 'lost' ? 0.8 : dread(world) ** 2 * 0.6),
    }),
  );
}
