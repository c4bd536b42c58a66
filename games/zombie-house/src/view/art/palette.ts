/** Capitals are mostly the darker shade. Colours are a little bright, since the lantern only ever darkens them. */
export const palette = {
  k: '#120e14', // outline
  K: '#33282a', // boots
  s: '#f0c8a4', // skin
  S: '#c8926f',
  h: '#5a3524', // hair
  y: '#f2c53d', // raincoat
  Y: '#bf8a24',
  p: '#3d4a6b', // trousers
  f: '#ffb84d', // flame
  F: '#fff6d6',
  g: '#9dbb8c', // dead skin
  G: '#5f7f63',
  e: '#f6ffd0', // dead eyes
  t: '#7d6a58', // rags
  T: '#54463c',
  v: '#4a3560', // the master's robe
  V: '#7a5c99',
  b: '#d9d2bd', // bone and linen
  B: '#a8a08e',
  r: '#5e1218', // blood
  q: '#8f2a2a',
  R: '#ff3b2f',
  n: '#93704b', // wood
  w: '#7c5c3e',
  W: '#63472f',
  d: '#3b2a20',
  a: '#a3a6a4', // stone and iron
  A: '#7b7f82',
  c: '#565a62',
  C: '#3a3d46',
  u: '#3f5c50', // carpet
  U: '#324a42',
  o: '#9a7f45', // gilt
  l: '#574238', // the tops of walls
  L: '#3a2b27',
  j: '#77806a', // wallpaper
  J: '#5b6553',
  i: '#a09a72',
  m: '#8a5240', // bare brick
  M: '#54302a',
  N: '#2a4a86', // moonlight
  O: '#7fb0e8',
  P: '#dff1ff',
  x: '#00000066', // shadow
  X: '#00000033',
  z: '#e8e4d877', // cobweb
};

export const EMBERS = [palette.F, palette.f, '#f0641e'];
export const BLOOD = [palette.q, palette.r, '#c22a24'];
export const MOONLIGHT = [palette.P, palette.O];
export const ASH = ['#6b625e', '#3d3635'];
