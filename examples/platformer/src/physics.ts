import { platformer } from '@tickloom/core';
import { input } from './input.ts';
import { TILES } from './tiles.ts';

/** Gravity, tiles, lifts, sensors and the hero's controls. */
export const physics = platformer({
  input,
  tiles: {
    [TILES.Ground]: 'solid',
    [TILES.Plank]: 'oneWay',
    [TILES.Ladder]: 'ladder',
    [TILES.Thorns]: 'open',
    [TILES.SlopeUp]: 'slopeUp',
    [TILES.SlopeDown]: 'slopeDown',
    [TILES.GentleUpLow]: 'gentleUpLow',
    [TILES.GentleUpHigh]: 'gentleUpHigh',
    [TILES.GentleDownHigh]: 'gentleDownHigh',
    [TILES.GentleDownLow]: 'gentleDownLow',
  },
});
