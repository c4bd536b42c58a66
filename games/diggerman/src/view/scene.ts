import { Health, type ReadonlyWorld } from '@tickloom/core';
import { bakeAtlas, type Stage, terrainLayer, tintLayer, watchedIn } from '@tickloom/renderer';
import { Career, Downed } from '../components.ts';
import { SHOUT_DAMAGE } from '../settings.ts';
import { SURFACE, TILES } from '../tiles.ts';
import { diggerLayer, diggerSignLayers, protesterLayer, protesterSignLayers } from './actor-layers.ts';
import { art } from './art/index.ts';
import { backdropLayers } from './backdrop-layers.ts';
import { aimCamera } from './camera.ts';
import { effectLayer } from './effects.ts';
import { hasFieldEnded } from './places.ts';
import { boulderLayer, lootLayers, squirtLayer } from './thing-layers.ts';

/** The ground of each level in turn, from the top down: loam, red rock, chalk and slate. */
const GROUNDS = [
  [0xd9a558, 0xc2843f, 0xa66535, 0x884c30, 0x6a392e],
  [0xe0a070, 0xcc7a52, 0xb05a45, 0x8e423f, 0x6b323c],
  [0xd8c690, 0xbba872, 0x9a8c5c, 0x787250, 0x585a48],
  [0xb79f9a, 0x988391, 0x7b6a88, 0x615578, 0x4a4366],
];

const groundOf = (world: ReadonlyWorld): readonly number[] => GROUNDS[world.resource(Career).level % GROUNDS.length];

function isOneShoutFromDeath(world: ReadonlyWorld): boolean {
  return watchedIn(world).some(
    (digger) => !world.has(digger, Downed) && world.get(digger, Health).current <= SHOUT_DAMAGE,
  );
}

export function scene(stage: Stage): void {
  const atlas = stage.own(bakeAtlas(art));
  const effects = effectLayer(stage);
  aimCamera(stage);
  stage.onTick((world) => {
    if (hasFieldEnded(world)) stage.linger(effects);
  });
  stage.add(
    ...backdropLayers(atlas),
    terrainLayer({
      isSolid: (tile) => tile === TILES.dirt,
      surface: SURFACE,
      strata: groundOf,
      key: groundOf,
      hollow: 0.36,
    }),
    ...lootLayers(atlas),
    protesterLayer(atlas),
    diggerLayer(atlas),
    boulderLayer(atlas),
    squirtLayer(atlas),
    ...protesterSignLayers(atlas),
    ...diggerSignLayers(),
    effects,
    tintLayer({ colour: 0xc01828, strength: (world) => (isOneShoutFromDeath(world) ? 0.45 : 0) }),
  );
}
