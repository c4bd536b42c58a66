import { compose, plot } from './drawing.js';

/** A backdrop's sheet holds a far picture and then a near one. Each is 2 x 3 of these tiles, and repeats sideways. */
export const BACKDROP_TILE = 128;
const [WIDTH, HEIGHT] = [2 * BACKDROP_TILE, 3 * BACKDROP_TILE];

/** `h` is haze, `c` cloud, `f F` the far hills, and `n N` the near ones. */
export const BACKDROP_PALETTES = {
  meadow: { h: '#aee3f5', c: '#f4fcff', f: '#8cc3dc', F: '#a5d6e4', n: '#5fa9a6', N: '#74bcab' },
  hollow: { h: '#171a33', c: '#3f6f8f', f: '#1c2040', F: '#22274b', n: '#262b50', N: '#2e355e' },
  summit: { h: '#e58f8f', c: '#ffd0ae', f: '#a5709c', F: '#c486a2', n: '#704f86', N: '#855b8f' },
};

const wave = (x, cycles, phase = 0) => Math.sin((x / WIDTH) * cycles * 2 * Math.PI + phase);
const zigzag = (x, cycles, phase) => Math.asin(wave(x, cycles, phase));
const isInDisc = (x, y, [centreX, centreY, radius]) => Math.hypot(x - centreX, y - centreY) < radius;

/** Each is a place on its flat underside. */
const CLOUDS = [
  [50, 128],
  [190, 158],
  [150, 84],
];
const PUFFS = [
  [-18, 0, 8],
  [-5, -3, 12],
  [10, -1, 10],
  [22, 1, 7],
];
const TREES = [22, 48, 120, 176, 200, 232];

function mountains(x, y) {
  const depth = y - (200 + 16 * zigzag(x, 2, 1) + 8 * zigzag(x, 3, 0) + 2 * zigzag(x, 11, 2));
  if (depth >= 0) return depth < 7 + 3 * zigzag(x, 9, 0) ? 'F' : 'f';
  if (CLOUDS.some(([left, base]) => y < base && PUFFS.some((puff) => isInDisc(x - left, y - base, puff)))) return 'c';
  return y > 150 || (y > 132 && y % 4 < 2) || (y > 116 && y % 8 === 0) ? 'h' : '.';
}

function woods(x, y) {
  const hill = (at) => 258 + 9 * wave(at, 1, 2) + 5 * wave(at, 3);
  if (y >= hill(x)) return y < hill(x) + 3 ? 'N' : 'n';
  for (const [index, trunk] of TREES.entries()) {
    const down = y - (hill(trunk) - 34 - (index % 3) * 8);
    if (down > 0 && Math.abs(x - trunk) < down / 5 + (down % 9) / 2) return x < trunk - down / 8 ? 'N' : 'n';
  }
  return '.';
}

function cavern(colours, phase, gap) {
  return (x, y) => {
    const spikes = 22 * zigzag(x, 3, phase) + 14 * zigzag(x, 7, 2 * phase) + 4 * zigzag(x, 16, 0);
    const depth = Math.abs(y - 205) - gap - (y < 205 ? spikes : 0.5 * spikes + 8 * wave(x, 2, phase));
    if (depth >= 0) return colours[Number(depth < 5)];
    return (x * 37 + y * y * 11) % 1499 === 0 ? 'c' : '.';
  };
}

const sheet = (far, near) =>
  compose(2 * WIDTH, HEIGHT, [plot(WIDTH, HEIGHT, far), 0, 0], [plot(WIDTH, HEIGHT, near), WIDTH, 0]);

export const BACKDROPS = {
  meadow: sheet(mountains, woods),
  hollow: sheet(cavern('fF', 1, 40), cavern('nN', 3, 80)),
  summit: sheet(mountains, woods),
};
