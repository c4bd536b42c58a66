import { type Atlas, type Layer, marksLayer, tileLayer, variation } from '@tickloom/renderer';
import type { GroundSprite } from './art/ground.ts';

/** Patches of a kind lie about `span` tiles apart, where the noise of their `salt` is above `level`. */
const MOSS = { span: 4, level: 0.55, salt: 1 };
const EARTH = { span: 5, level: 0.74, salt: 2 };

/** Rows of trees around the world. */
export const FOREST_DEPTH = 2;

/** The meadow. It is only scenery: the rules know no terrain. */
export function meadowLayer(atlas: Atlas<GroundSprite>): Layer {
  return tileLayer({
    reach: 0,
    texture(_, x, y) {
      const earth = cornersIn(EARTH, x, y);
      const decor = decorOf(earth, variation(x, y, 3));
      const frame = variation(x, y, 4) * 12;
      return [
        atlas.texture('grass', variation(x, y) * 4),
        atlas.texture('moss', cornersIn(MOSS, x, y)),
        atlas.texture('earth', earth),
        decor && atlas.texture(decor, frame),
      ];
    },
  });
}

/** The trees that mark the edge of the world, darker with each row. */
export function forestLayer(atlas: Atlas<GroundSprite>): Layer {
  const at = { x: 0, y: 0 };
  const [near, far] = [{ colour: 0xffffff }, { colour: 0x8c96a0 }];
  return marksLayer((pen, { world: { map }, viewport }) => {
    const bottom = Math.min(viewport.bottom + 1, map.height - 1 + FOREST_DEPTH);
    const right = Math.min(viewport.right + 1, map.width - 1 + FOREST_DEPTH);
    for (let y = Math.max(Math.floor(viewport.top), -FOREST_DEPTH); y <= bottom; y++) {
      for (let x = Math.max(Math.floor(viewport.left), -FOREST_DEPTH); x <= right; x++) {
        const depth = Math.max(-x, -y, x + 1 - map.width, y + 1 - map.height);
        if (depth <= 0) continue;
        at.x = x + Math.round(variation(x, y, 5) * 4 - 2) / 16;
        at.y = y + Math.round(variation(x, y, 6) * 4 - 2) / 16;
        pen.sprite(atlas.texture('tree'), at, depth === 1 ? near : far);
      }
    }
  });
}

function decorOf(earth: number, luck: number): GroundSprite | undefined {
  if (earth === 0b1111) return luck < 0.3 ? 'pebble' : undefined;
  if (earth !== 0 || luck > 0.3) return undefined;
  return luck < 0.04 ? 'flower' : 'tuft';
}

/** A bit for each corner of a tile that lies in a patch. Tiles share corners, so their edges join up. */
function cornersIn({ span, level, salt }: typeof MOSS, x: number, y: number): number {
  let corners = 0;
  for (let bit = 0; bit < 4; bit++) {
    if (noise((x + (bit & 1)) / span, (y + (bit >> 1)) / span, salt) > level) corners |= 1 << bit;
  }
  return corners;
}

/** `variation`, blended between whole coordinates. */
function noise(x: number, y: number, salt: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number): number =>
    variation(left, row, salt) * (left + 1 - x) + variation(left + 1, row, salt) * (x - left);
  return along(top) * (top + 1 - y) + along(top + 1) * (y - top);
}
