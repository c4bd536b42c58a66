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

/** The first player's raincoat is yellow, and each of the others wears his own colour too. */
const BLUE_COAT = { y: '#4fd8ff', Y: '#2a92bd' };
const PINK_COAT = { y: '#ff7ac8', Y: '#bd4690' };
const GREEN_COAT = { y: '#7dec6a', Y: '#45a83e' };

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
    playerCorpse: corpse,
    secondDown: { art: playerDown, palette: BLUE_COAT },
    secondUp: { art: playerUp, palette: BLUE_COAT },
    secondSide: { art: playerSide, palette: BLUE_COAT },
    secondCorpse: { art: corpse, palette: BLUE_COAT },
    thirdDown: { art: playerDown, palette: PINK_COAT },
    thirdUp: { art: playerUp, palette: PINK_COAT },
    thirdSide: { art: playerSide, palette: PINK_COAT },
    thirdCorpse: { art: corpse, palette: PINK_COAT },
    fourthDown: { art: playerDown, palette: GREEN_COAT },
    fourthUp: { art: playerUp, palette: GREEN_COAT },
    fourthSide: { art: playerSide, palette: GREEN_COAT },
    fourthCorpse: { art: corpse, palette: GREEN_COAT },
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
