import { type Art, type Drawing, plot } from '@tickloom/renderer';
import { corpse, master, playerDown, playerSide, playerUp, zombieDown, zombieSide, zombieUp } from './actors.ts';
import * as floors from './floors.ts';
import * as furniture from './furniture.ts';
import * as litter from './litter.ts';
import { palette } from './palette.ts';
import * as walls from './walls.ts';

export const TILE_SIZE = 16;

/** Line walkers wear hospital gowns, so that a player can learn who turns and who doesn't. */
const GOWN = { t: '#a9c4cf', T: '#6f8c9e', p: '#6f8c9e', g: '#b5b3b8', G: '#7a7488' };

export const art = {
  palette,
  sprites: {
    ...floors,
    ...litter,
    ...walls,
    ...furniture,
    playerDown,
    playerUp,
    playerSide,
    corpse,
    zombieDown,
    zombieUp,
    zombieSide,
    lineWalkerDown: { art: zombieDown, palette: GOWN },
    lineWalkerUp: { art: zombieUp, palette: GOWN },
    lineWalkerSide: { art: zombieSide, palette: GOWN },
    master,
    masterEyes: master.map((frame) => frame.map((row) => row.replace(/[^R]/g, '.'))),
    edgeUp: edge((_, y) => y === 0),
    edgeLeft: edge((x) => x === 0),
    edgeRight: edge((x) => x === TILE_SIZE - 1),
  },
} satisfies Art;

export type SpriteName = keyof typeof art.sprites;

/** An outline along one side of a tile. */
function edge(isOn: (x: number, y: number) => boolean): Drawing {
  return plot(TILE_SIZE, TILE_SIZE, (x, y) => (isOn(x, y) ? 'k' : '.'));
}
