import { modulo } from '@tickloom/grid';
import type { Drawing } from '../atlas/art.ts';
import type { Art } from '../atlas/bake-atlas.ts';
import { variation } from '../tiles/variation.ts';

/** The sprites of flames, from the smallest up. */
export const FLAMES = ['low', 'middling', 'tall'] as const;
/** How many frames a flame takes to come back to its first. */
export const FLAME_FRAMES = 16;
/** A flame's picture, in tiles. */
const SIZE = { width: 1.375, height: 1.75 };
/** Palette characters from cold to hot. */
const HEATS = '.rRoyw';
/** An ember passes through every heat but the cold one. */
export const EMBER_FRAMES = HEATS.length - 1;
/** Lumps of turbulence to a picture's height. */
const LUMPS = 4;

/** Flames that loop, and an ember that cools from frame to frame, for tiles of a size. */
export function flameArt(tileSize: number): Art<(typeof FLAMES)[number] | 'ember'> {
  const loop = (size: number): Drawing[] =>
    Array.from({ length: FLAME_FRAMES }, (_, frame) => drawFlame(tileSize, size, frame / FLAME_FRAMES));
  return {
    palette: { r: '#8f1d14', R: '#dc4418', o: '#ff8c1f', y: '#ffcd45', w: '#fff4c2' },
    sprites: {
      low: loop(0.4),
      middling: loop(0.7),
      tall: loop(1),
      ember: [...HEATS.slice(1)].reverse().map((heat) => [heat]),
    },
  };
}

/** A teardrop of heat, bent and torn by turbulence that rises through it once in a loop. */
function drawFlame(tileSize: number, size: number, phase: number): Drawing {
  const width = 2 * Math.ceil((SIZE.width * tileSize) / 2);
  const height = 2 * Math.ceil((SIZE.height * tileSize) / 2);
  return Array.from({ length: height }, (_, row) => {
    const rise = (height - row - 0.5) / height;
    const up = rise / size;
    const characters = Array.from({ length: width }, (_, column) => {
      const across = (2 * (column + 0.5)) / width - 1;
      const sway = (turbulence(across + 9, (rise - phase) * LUMPS, LUMPS) - 0.5) * up * 0.7;
      const side = across / (0.35 + 0.65 * size) + sway;
      const tear = turbulence(across * 3.5, (rise - phase) * LUMPS, LUMPS) - 0.5;
      const body = up < 0.2 ? ((0.2 - up) / 0.25) ** 2 : (up - 0.2) / 0.62;
      const heat = 1 - body - side * side * 1.25 + tear * (0.25 + Math.min(up, 1) * 0.9);
      return HEATS[Math.min(Math.max(Math.ceil(heat * (HEATS.length - 1)), 0), HEATS.length - 1)];
    });
    return characters.join('');
  });
}

/** Smooth noise from 0 to 1, which repeats down the y axis. */
function turbulence(x: number, y: number, period: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const alongRow = (row: number): number => {
    const wrapped = modulo(row, period);
    return ease(variation(left, wrapped), variation(left + 1, wrapped), x - left);
  };
  return ease(alongRow(top), alongRow(top + 1), y - top);
}

function ease(from: number, to: number, part: number): number {
  return from + (to - from) * part * part * (3 - 2 * part);
}
