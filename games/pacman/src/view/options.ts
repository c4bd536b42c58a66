import { defineSettings, setting } from '@tickloom/core';

const SCALES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const options = defineSettings({
  lightingScale: setting.integer({ label: 'Lighting scale', default: 7, min: 1, max: 9 }),
  wholeMaze: setting.boolean({ label: 'Show the whole maze', default: false }),
});

export type Options = typeof options.defaults;

export const optionKeys = {
  label: 'Lighting scale',
  keys: Object.fromEntries(SCALES.map((lightingScale) => [`Digit${lightingScale}`, { lightingScale }])),
};
