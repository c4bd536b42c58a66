import type { Art, Palette } from '@tickloom/renderer';
import { chaser, EYES, signaler } from './ghosts.ts';
import { chomping, fallen } from './pacman.ts';
import { DOT, flagstones, GATE, GLOW_PALETTE, halo, POWER_UP, whirl } from './scenery.ts';

const PALETTE: Palette = {
  k: '#150d24',
  w: '#ffffff',
  r: '#ff2a3c',
  L: '#ffeeb0',
  l: '#e8b468',
  P: '#ff8af0',
  p: '#7a2a96',
  q: '#cf4fd6',
  e: '#3a3560',
  f: '#403a66',
  F: '#4e4676',
  g: '#2a2650',
  ...GLOW_PALETTE,
};

/** A body's highlight, colour and shade. */
const body = (A: string, a: string, b: string): Palette => ({ A, a, b });
const YELLOW = { ...body('#fff3a0', '#ffd83d', '#e59a1c'), H: '#ff9a7a', h: '#e8503a', j: '#a32c2c' };
const CYAN = { ...body('#d0f6ff', '#4fd8ff', '#2496cc'), H: '#ffffff', h: '#c9d4f2', j: '#7f8cba' };
const PINK = { ...body('#ffd6ee', '#ff7ac8', '#c8448f'), H: '#fff3a0', h: '#ffd83d', j: '#c98a1c' };
const GREEN = { ...body('#dcffd0', '#7dec6a', '#3aa845'), H: '#d6bcff', h: '#9a68f0', j: '#5c3aa8' };
const CHARGED = { ...body('#ffffff', '#ffe9fb', '#ff9af0'), H: '#ffc4f8', h: '#e060e0', j: '#9a34b0' };

/** The names of each player's sprites, which are in his `playerColour`, and the colour of his light. */
export const PLAYERS = [
  { sprite: 'first', fallen: 'firstFallen', light: 0xfff6e6 },
  { sprite: 'second', fallen: 'secondFallen', light: 0xe0f6ff },
  { sprite: 'third', fallen: 'thirdFallen', light: 0xffe6f4 },
  { sprite: 'fourth', fallen: 'fourthFallen', light: 0xe6ffe0 },
] as const;

export const CHASER_SPRITES = ['scarlet', 'azure', 'amber'] as const;

export const POWER_COLOUR = 0xff8af0;
export const PORTAL_COLOUR = 0x62f2ff;
export const ALARM_COLOUR = 0xff2a3c;

export type SpriteName =
  | (typeof PLAYERS)[number]['sprite' | 'fallen']
  | (typeof CHASER_SPRITES)[number]
  | keyof typeof EYES
  | 'charged'
  | 'signaler'
  | 'dot'
  | 'powerUp'
  | 'gate'
  | 'floor'
  | 'halo'
  | 'whirl';

export const art: Art<SpriteName> = {
  palette: PALETTE,
  sprites: {
    first: { art: chomping(), palette: YELLOW },
    second: { art: chomping(), palette: CYAN },
    third: { art: chomping(), palette: PINK },
    fourth: { art: chomping(), palette: GREEN },
    charged: { art: chomping(), palette: CHARGED },
    firstFallen: { art: fallen(), palette: YELLOW },
    secondFallen: { art: fallen(), palette: CYAN },
    thirdFallen: { art: fallen(), palette: PINK },
    fourthFallen: { art: fallen(), palette: GREEN },
    scarlet: { art: chaser(), palette: body('#ffb0b0', '#ff5266', '#c22850') },
    azure: { art: chaser(), palette: body('#d0f8ff', '#52d2ff', '#2a86d6') },
    amber: { art: chaser(), palette: body('#ffdcb0', '#ff9a42', '#d05a28') },
    signaler: { art: signaler(), palette: body('#ecd8ff', '#b78aff', '#7a4ee0') },
    ...EYES,
    dot: DOT,
    powerUp: POWER_UP,
    gate: GATE,
    floor: flagstones(),
    halo: halo(44),
    whirl: whirl(),
  },
};
