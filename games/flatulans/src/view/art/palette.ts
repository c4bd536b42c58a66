import type { Palette } from '@tickloom/renderer';

export const GAS = ['#b6e35a', '#7fae3a', '#e3f59a'];
export const HOLY = ['#ffe9a8', '#ffd166', '#ffffff'];
export const BLOOD = '#ff5d5d';

export const palette: Palette = {
  k: '#17121f', // outline
  z: '#00000040', // shadow on the ground
  s: '#f2c29b', // skin
  S: '#cf9272',
  w: '#fdf6e3',
  r: '#e23e3e', // the preacher's robe
  R: '#9e2438',
  y: '#ffd166',
  l: '#8fe36b', // lettuce
  L: '#3f9b4a',
  g: '#a9c86a', // a Flatulan's skin
  G: '#76954a',
  t: '#8a5fb0', // a Flatulan's tunic
  T: '#5e3f82',
  h: '#6b4226', // hair and leather
  a: '#3f3a4d', // paving
  b: '#474156',
  c: '#524b62',
  d: '#2f2b3c',
  m: '#4a5c3f', // moss
  n: '#b08a66', // the city wall
  N: '#86654d',
  o: '#d4b088',
  O: '#4f3b33',
};
