import type { Art } from '@tickloom/renderer';
import * as city from './city.ts';
import { palette } from './palette.ts';
import { fainted, flatulan, heart, preacher, preaching } from './people.ts';

export const art = {
  palette,
  sprites: {
    ...city,
    preacher,
    preaching,
    fainted,
    heart,
    flatulan,
    blueFlatulan: { art: flatulan, palette: { t: '#4f86c6', T: '#345a8f', h: '#3a2f2a' } },
    ochreFlatulan: { art: flatulan, palette: { t: '#c99a3c', T: '#8f6828', h: '#8a3f22' } },
    convert: { art: flatulan, palette: { g: '#f2c29b', G: '#cf9272', t: '#fdf6e3', T: '#d8cfb8' } },
  },
} satisfies Art;

export type SpriteName = keyof typeof art.sprites;

export const TILE_SIZE = 16;
