import { diggerSprites } from './digger.ts';
import { palette } from './palette.ts';
import { protesterSprites } from './protesters.ts';
import { skylineSprites } from './skyline.ts';
import { thingSprites } from './things.ts';

export const art = { palette, sprites: { ...diggerSprites, ...protesterSprites, ...thingSprites, ...skylineSprites } };

export type SpriteName = keyof typeof art.sprites;

/** Art pixels to a cell, which makes a body 16 pixels wide. */
export const TILE_SIZE = 4;
