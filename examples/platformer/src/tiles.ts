/** The kinds of tile, by their names in LDtk's Terrain layer. 0 is air. */
export const TILES = {
  Ground: 1,
  Plank: 2,
  Ladder: 3,
  Thorns: 4,
  SlopeUp: 5,
  SlopeDown: 6,
  GentleUpLow: 7,
  GentleUpHigh: 8,
  GentleDownHigh: 9,
  GentleDownLow: 10,
};
