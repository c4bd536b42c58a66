import { bakeAtlas, effectsLayer, onEvent, type Stage } from '@tickloom/renderer';
import { Cloud, Player, Wolf } from '../components.ts';
import { Happened, Stepped } from '../events.ts';
import { groundArt } from './art/ground.ts';
import { art } from './art/index.ts';
import { attackLayer } from './attack-layer.ts';
import { dangerLayer } from './danger-layer.ts';
import { showHappening } from './effects.ts';
import { FOREST_DEPTH, forestLayer, meadowLayer } from './ground-layers.ts';
import { minimaps } from './minimaps.ts';
import { auraLayer, glide, markerLayer, sightLayer, thingLayer, woundLayer } from './thing-layers.ts';

const DUST = { colour: '#a9b584', count: 3, speed: 1, life: 0.3, size: 1 / 16 };

export function scene(stage: Stage, { options }: { options(): { readonly markers: boolean } }): void {
  const ground = stage.own(bakeAtlas(groundArt()));
  const atlas = stage.own(bakeAtlas(art));
  const effects = effectsLayer();
  // 15 tiles show all that is within the player's reach, either way up.
  stage.camera.follow({ query: [Player], glide, tiles: 15, margin: FOREST_DEPTH });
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
    effects,
    ...minimaps(),
    onEvent(Stepped, ({ x, y }) => effects.burst({ x, y: y + 0.4 }, DUST)),
    onEvent(Happened, showHappening(effects, stage.camera)),
  );
}
