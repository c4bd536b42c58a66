import { platformer } from '@tickloom/core';
import { TILES } from './tiles.ts';

/** Gravity, tiles, lifts, sensors, and the hero's input and keys. */
export const physics = platformer({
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
