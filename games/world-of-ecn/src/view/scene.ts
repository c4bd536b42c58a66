import { bakeAtlas, effectsLayer, minimapLayer, onEvent, type Stage } from '@tickloom/renderer';
import { Cloud, Creature, Loot, Player, Wolf } from '../components.ts';
import { Happened, Stepped } from '../events.ts';
import { groundArt } from './art/ground.ts';
import { art } from './art/index.ts';
import { BLOOD, CHALK, GOLD, POISON } from './art/palette.ts';
import { attackLayer } from './attack-layer.ts';
import { dangerLayer } from './danger-layer.ts';
import { showHappening } from './effects.ts';
import { FOREST_DEPTH, forestLayer, meadowLayer } from './ground-layers.ts';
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
    dangerLayer(Cloud, POISON),
    dangerLayer(Wolf, BLOOD),
    forestLayer(ground),
    auraLayer(),
    thingLayer(atlas),
    sightLayer(atlas),
    markerLayer(() => options().markers),
    woundLayer(),
    attackLayer(),
    effects,
    minimapLayer({
      size: 150,
      colour: () => '#24422be0',
      dots: [
        { query: [Creature], colour: '#7d8f80' },
        { query: [Loot], colour: GOLD },
        { query: [Cloud], colour: POISON, size: 3, alpha: 0.6 },
        { query: [Wolf], colour: BLOOD, size: 2 },
        { query: [Player], colour: CHALK, size: 3 },
        { query: [Player], colour: '#2862c4' },
      ],
    }),
    onEvent(Stepped, ({ x, y }) => effects.burst({ x, y: y + 0.4 }, DUST)),
    onEvent(Happened, showHappening(effects, stage.camera)),
  );
}
