import type { LayerBase } from '../data/level.ts';

/** A layer that is drawn as it is. */
export const PLAIN_LAYER: LayerBase = {
  name: '',
  class: '',
  groups: [],
  properties: {},
  visible: true,
  opacity: 1,
  tint: 0xffffff,
  blend: 'normal',
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
};
