import { type Atlas, effectsLayer, type Layer, marksLayer, type Stage, spriteLayer } from '@tickloom/renderer';
import { TILES } from '../levels.ts';
import { Built, Refused } from '../systems/build.ts';
import { REACH, REST_TICKS, Salted, Shaker } from '../systems/salt.ts';

export function shakerLayers(stage: Stage, atlas: Atlas): Layer[] {
  let mouse: PointerEvent | undefined;
  stage.canvas.addEventListener('pointermove', (event) => {
    mouse = event;
  });
  const effects = effectsLayer();
  stage.onEvent(Built, (at) => effects.ring(at, { radius: REACH }));
  stage.onEvent(Refused, (at) => effects.float(at.why, at, { size: 0.3 }));
  stage.onEvent(Salted, ({ from, to, isFatal }) => {
    effects.burst(from, { direction: { x: to.x - from.x, y: to.y - from.y }, spread: 0.3, speed: 8, size: 0.08 });
    if (isFatal) effects.float('+1', to, { colour: '#ffd75e' });
  });
  return [
    spriteLayer({
      query: [Shaker],
      look(look, shaker, { world }): void {
        look.texture = atlas.texture('shaker');
        look.rotation = world.get(shaker, Shaker).rest > REST_TICKS - 4 ? 0.4 : 0;
      },
    }),
    marksLayer((pen, { world }) => {
      if (!mouse) return;
      const { x, y } = stage.toTile(mouse.clientX, mouse.clientY);
      const tile = { x: Math.round(x), y: Math.round(y) };
      if (world.map.get(tile.x, tile.y) !== TILES.grass) return;
      pen.sprite(atlas.texture('shaker'), tile, { alpha: 0.5 });
      pen.circle(tile, REACH, { alpha: 0.4 });
    }),
    effects,
  ];
}
