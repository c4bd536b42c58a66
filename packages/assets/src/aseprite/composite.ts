import type { RgbaImage } from '@tickloom/image';
import { unsupported } from '../files/fault.ts';
import { type Budget, checkSides } from '../files/limits.ts';
import { BLEND_MODES, type BlendMode, scale } from './blend-modes.ts';
import { costOfCel, imageOfCel, sizeOfCel } from './cel-image.ts';
import type { AsepriteDocument, DocumentFrame, Layer } from './document.ts';
import { createImage, paint } from './paint.ts';

/** Counts the pixels that drawing these frames would handle, so that too many are refused before any is drawn. */
export function spendOnFrames(document: AsepriteDocument, frames: readonly DocumentFrame[], budget: Budget): void {
  const { width, height, layers } = document;
  const groups = document.composesGroups ? layers.filter(({ isGroup, shown }) => isGroup && shown).length : 0;
  for (const { cels } of frames) {
    budget.spend(width * height * (1 + groups), 'pixels');
    for (const [index, cel] of cels) {
      const layer = layers[index];
      if (!layer.shown) continue;
      const size = sizeOfCel(document, layer, cel);
      checkSides(`a cel of the layer "${layer.name}"`, size.width, size.height, 'pixels');
      budget.spend(costOfCel(document, layer, cel), 'pixels');
    }
  }
}

/** Draws the visible layers of a frame as Aseprite exports them. */
export function drawFrame(document: AsepriteDocument, frame: DocumentFrame): RgbaImage {
  const { layers } = document;
  /** The layers with something to draw, by the group that they are composited in. */
  const members = new Map<number | undefined, Set<number>>();
  const enlist = (index: number): void => {
    const group = document.composesGroups ? layers[index].parent : undefined;
    members.set(group, (members.get(group) ?? new Set<number>()).add(index));
    if (group !== undefined) enlist(group);
  };
  for (const index of frame.cels.keys()) if (layers[index].shown && !layers[index].isGroup) enlist(index);

  const zIndexOf = (index: number): number => frame.cels.get(index)?.zIndex ?? 0;
  const byOrder = (a: number, b: number): number => a + zIndexOf(a) - (b + zIndexOf(b)) || zIndexOf(a) - zIndexOf(b);
  const drawGroup = (group: number | undefined): RgbaImage => {
    const canvas = createImage(document.width, document.height);
    for (const index of [...(members.get(group) ?? [])].sort(byOrder)) {
      const layer = layers[index];
      const cel = layer.isGroup ? undefined : frame.cels.get(index);
      const image = cel ? imageOfCel(document, layer, cel, frame.palette) : drawGroup(index);
      const { x, y, opacity } = cel ?? { x: 0, y: 0, opacity: 255 };
      paint(canvas, image, { x, y, opacity: scale(opacity, layer.opacity), mode: modeOf(layer) });
    }
    return canvas;
  };
  return drawGroup(undefined);
}

function modeOf({ name, blendMode }: Layer): BlendMode | undefined {
  if (blendMode > BLEND_MODES.length) throw unsupported(`the layer "${name}" has the unknown blend mode ${blendMode}`);
  return blendMode === 0 ? undefined : BLEND_MODES[blendMode - 1];
}
