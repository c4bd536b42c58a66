import {
  bakeAtlas,
  effectsLayer,
  type Layer,
  marksLayer,
  onEvent,
  progressRingLayer,
  type Stage,
  tintLayer,
} from '@tickloom/renderer';
import { Player } from '../components.ts';
import { Burned, BurntOut, Died, Escaped, Handled, Ignited, Stepped, Stunned, Winded } from '../events.ts';
import { settings, ticksOf } from '../settings.ts';
import { actorLayer, eyeLayer } from './actor-layer.ts';
import { art } from './art/index.ts';
import { ASH, BLOOD, EMBERS, MOONLIGHT, palette } from './art/palette.ts';
import { darknessLayer, flameLayer, glintLayer } from './glow-layers.ts';
import { houseLayer, trapLayer } from './house-layer.ts';
import { dread, whereIsPlayer } from './senses.ts';

const FEWEST_TILES_SHOWN = 8;
/** In tiles. So wide that the camera never stops at the edge of the house, which would tell where that is. */
const OUTDOORS = 100;
/** In tiles: how near a blast must be to shake the picture. */
const FELT_WITHIN = 10;

export function scene(stage: Stage): void {
  const atlas = stage.own(bakeAtlas(art));
  const darkness = darknessLayer();
  const dust = effectsLayer();
  const sparks = effectsLayer();
  stage.add(
    cameraWork(stage),
    houseLayer(atlas),
    trapLayer(atlas),
    actorLayer(atlas, darkness),
    dust,
    darkness,
    eyeLayer(atlas, darkness),
    glintLayer(atlas),
    flameLayer(),
    sparks,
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
    onEvent(Stepped, ({ x, y, running }) => {
      if (running) dust.burst({ x, y: y + 0.25 }, { colour: palette.B, count: 3, speed: 1, life: 0.35, size: 1 / 16 });
    }),
    onEvent(Winded, (_, world) =>
      dust.burst(whereIsPlayer(world), { colour: MOONLIGHT, count: 5, speed: 2, gravity: 5, size: 1 / 16 }),
    ),
    onEvent(Handled, (at) => sparks.ring(at, { colour: palette.f, radius: 1 })),
    onEvent(Ignited, (at, world) => {
      sparks.burst(at, { colour: EMBERS, count: 36, speed: 7, life: 0.8, gravity: -2 });
      const here = whereIsPlayer(world);
      const nearness = 1 - Math.hypot(at.x - here.x, at.y - here.y) / FELT_WITHIN;
      if (nearness > 0) stage.camera.shake({ strength: 0.25 * nearness, seconds: 0.45 });
    }),
    onEvent(Burned, (at) =>
      sparks.burst(at, { colour: [...ASH, palette.g], count: 18, speed: 2.5, life: 1.1, gravity: -2 }),
    ),
    onEvent(Stunned, (at) => sparks.ring(at, { colour: palette.R, radius: 2, life: 0.7 })),
    onEvent(BurntOut, (at) =>
      dust.burst(at, { colour: ASH, count: 24, speed: 2.5, life: 1.4, gravity: -1, size: 0.2 }),
    ),
    onEvent(Died, ({ x, y, cause }) => {
      sparks.burst({ x, y }, { colour: cause === 'fire' ? EMBERS : BLOOD, count: 40, speed: 5, life: 0.9, gravity: 4 });
      stage.camera.shake({ strength: 0.3, seconds: 0.5 });
    }),
    onEvent(Escaped, (at) => sparks.burst(at, { colour: MOONLIGHT, count: 40, speed: 4, life: 1.2 })),
  );
}

/** Draws nothing, but frames each new house so that the lantern's reach just fills the picture. */
function cameraWork({ camera }: Stage): Layer {
  return {
    ...marksLayer(() => {}),
    reset(world): void {
      const tiles = Math.max(FEWEST_TILES_SHOWN, 1.8 * world.settings(settings).sight);
      camera.follow({ query: [Player], tiles, margin: OUTDOORS });
    },
  };
}
