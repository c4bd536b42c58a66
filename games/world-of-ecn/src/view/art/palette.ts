import type { Palette } from '@tickloom/renderer';

export const GOLD = '#f2c14e';
export const BLOOD = '#ff5d5d';
export const STEEL = '#d4dce8';
export const LEAF = '#8be05a';
export const POISON = '#c084f5';
export const CHALK = '#f6f2ea';
export const NIGHT = '#0f1712';

/** Small letters are lit and capitals shaded. `c` and `C` are cloth, and `t` its trim: each person swaps them. */
export const palette: Palette = {
  k: '#1a1420',
  o: '#0000004d',
  s: '#f0c090',
  S: '#c88c64',
  c: '#b99a6b',
  C: '#85694a',
  t: '#c4bcc4',
  b: '#9a6a3c',
  B: '#5c3a22',
  m: STEEL,
  M: '#8490a8',
  y: GOLD,
  Y: '#b8862c',
  r: '#e5484d',
  R: '#a02c3c',
  w: CHALK,
  W: '#c4bcc4',
  g: LEAF,
  G: '#3fa345',
  f: '#9a9fb4',
  F: '#5d6279',
  p: '#f09ab0',
  v: POISON,
  V: '#8347bd',
};
