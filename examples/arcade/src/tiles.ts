/** The kinds of tile. Unless a game's `map` says otherwise, all but 0 block. */
export const TILES = { grass: 0, hedge: 1 } as const;
