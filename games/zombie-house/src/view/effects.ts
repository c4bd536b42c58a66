import { distance } from '@tickloom/grid';
import { effectsLayer, type Layer, type Stage } from '@tickloom/renderer';
import { Burned, BurntOut, Died, Escaped, Handled, Ignited, Stepped, Stunned, Winded } from '../events.ts';
import { ASH, BLOOD, EMBERS, MOONLIGHT, palette } from './art/palette.ts';
import { isWatched } from './players.ts';
import { nearestEars } from './senses.ts';

/** In tiles: how near a blast must be to shake the picture. */
const FELT_WITHIN = 10;

/** What is seen of each event. Dust and ash go in `hidden`, below the dark. */
export function effectLayers(stage: Stage): { hidden: Layer; shining: Layer } {
  const hidden = effectsLayer();
  const shining = effectsLayer();
  stage.onEvent(Stepped, ({ x, y, running }) => {
    if (running)
      hidden.burst({ x, y: y + 0.25 }, { colour: palette.B, count: 3, speed: 1, seconds: 0.35, size: 1 / 16 });
  });
  stage.onEvent(Winded, (at) => hidden.burst(at, { colour: MOONLIGHT, count: 5, speed: 2, gravity: 5, size: 1 / 16 }));
  stage.onEvent(Handled, (at) => shining.ring(at, { colour: palette.f, radius: 1 }));
  stage.onEvent(Ignited, (at, world) => {
    shining.burst(at, { colour: EMBERS, count: 36, speed: 7, seconds: 0.8, gravity: -2 });
    const nearness = 1 - distance(at, nearestEars(world, at)) / FELT_WITHIN;
    if (nearness > 0) stage.camera.shake({ strength: 0.25 * nearness, seconds: 0.45 });
  });
  stage.onEvent(Burned, (at) =>
    shining.burst(at, { colour: [...ASH, palette.g], count: 18, speed: 2.5, seconds: 1.1, gravity: -2 }),
  );
  stage.onEvent(Stunned, (at) => shining.ring(at, { colour: palette.R, radius: 2, seconds: 0.7 }));
  stage.onEvent(BurntOut, (at) =>
    hidden.burst(at, { colour: ASH, count: 24, speed: 2.5, seconds: 1.4, gravity: -1, size: 0.2 }),
  );
  stage.onEvent(Died, ({ x, y, cause, player }, world) => {
    shining.burst(
      { x, y },
      { colour: cause === 'fire' ? EMBERS : BLOOD, count: 40, speed: 5, seconds: 0.9, gravity: 4 },
    );
    if (isWatched(world, player)) stage.camera.shake({ strength: 0.3, seconds: 0.5 });
  });
  stage.onEvent(Escaped, (at) => shining.burst(at, { colour: MOONLIGHT, count: 40, speed: 4, seconds: 1.2 }));
  return { hidden, shining };
}
