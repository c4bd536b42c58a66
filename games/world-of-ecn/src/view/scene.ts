import { bakeAtlas, playerTagLayer, type Stage } from '@tickloom/renderer';
import { Cloud, Wolf } from '../components.ts';
import { STANDING } from '../party.ts';
import { groundArt } from './art/ground.ts';
import { art } from './art/index.ts';
import { attackLayer } from './attack-layer.ts';
import { dangerLayer } from './danger-layer.ts';
import { effectLayers } from './effects.ts';
import { FOREST_DEPTH, forestLayer, meadowLayer } from './ground-layers.ts';
import { fadingMinimapLayer } from './minimap-layer.ts';
import { FOLLOWED } from './players.ts';
import { auraLayer, glide, markerLayer, sightLayer, thingLayer, woundLayer } from './thing-layers.ts';

export function scene(stage: Stage, { options }: { options(): { readonly markers: boolean } }): void {
  const ground = stage.own(bakeAtlas(groundArt()));
  const atlas = stage.own(bakeAtlas(art));
  // 15 tiles show all that is within the player's reach, either way up.
  stage.camera.follow({ ...FOLLOWED, glide, tiles: 15, margin: FOREST_DEPTH });
  stage.add(
    meadowLayer(ground),
    dangerLayer(Cloud, '#c45cff'),
    dangerLayer(Wolf, '#ff1f52'),
    forestLayer(ground),
    auraLayer(),
    thingLayer(atlas),
    sightLayer(atlas),
    markerLayer(() => options().markers),
    woundLayer(),
    attackLayer(),
    playerTagLayer({ query: STANDING, glide, offset: { x: 0, y: -0.8 } }),
    ...effectLayers(stage),
    fadingMinimapLayer(),
  );
}
