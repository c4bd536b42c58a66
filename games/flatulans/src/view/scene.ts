import { bakeAtlas, playerTagLayer, type Stage } from '@tickloom/renderer';
import { art } from './art/index.ts';
import { hintLayer, pavingLayer, wallLayer } from './city-layers.ts';
import { effectLayer } from './effects.ts';
import { badgeLayer, convertLayer, faintLayer, peopleLayer } from './people-layers.ts';

export function scene(stage: Stage, { options }: { options(): { readonly hints: boolean } }): void {
  const atlas = stage.own(bakeAtlas(art));
  stage.camera.fit({ margin: 1.1 });
  stage.add(
    pavingLayer(atlas),
    wallLayer(atlas),
    hintLayer(atlas, () => options().hints),
    faintLayer(atlas),
    peopleLayer(atlas),
    badgeLayer(),
    playerTagLayer({ offset: { x: 0, y: -0.55 } }),
    convertLayer(atlas),
    effectLayer(stage),
  );
}
