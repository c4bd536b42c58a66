import type { Level } from '../data/level.ts';
import type { Neighbour } from '../data/level-plan.ts';

const SIDES = [
  ['north-west', 'north', 'north-east'],
  ['west', 'overlap', 'east'],
  ['south-west', 'south', 'south-east'],
] as const;

/** Where a level starts and ends along one axis of its world, in pixels. */
type Span = readonly [number, number];

interface Extent {
  readonly across: Span;
  readonly down: Span;
  readonly depth: number;
}

/** Gives each level of a world the list of those that touch it. */
export function withNeighbours(levels: readonly Level[]): Level[] {
  const extents = levels.map(extentOf);
  return levels.map((level, index) => {
    const neighbours: Neighbour[] = [];
    extents.forEach((other, at) => {
      const side = at === index ? undefined : sideOf(extents[index], other);
      if (side) neighbours.push({ level: levels[at].name, side });
    });
    return { ...level, neighbours };
  });
}

function extentOf({ worldX, worldY, worldDepth, width, height, tileWidth, tileHeight }: Level): Extent {
  const span = (start: number, length: number, pixels: number): Span => [
    Math.round(start * pixels),
    Math.round((start + length) * pixels),
  ];
  return { across: span(worldX, width, tileWidth), down: span(worldY, height, tileHeight), depth: worldDepth };
}

function sideOf(own: Extent, other: Extent): Neighbour['side'] | undefined {
  const column = compare(own.across, other.across);
  const row = compare(own.down, other.down);
  if (column === undefined || row === undefined) return undefined;
  const side = SIDES[row][column];
  if (own.depth === other.depth) return side;
  if (side !== 'overlap' || Math.abs(own.depth - other.depth) > 1) return undefined;
  return other.depth > own.depth ? 'above' : 'below';
}

/** 0 if the other ends where this starts, 1 if they overlap, 2 if it starts where this ends; undefined for a gap. */
function compare(own: Span, other: Span): 0 | 1 | 2 | undefined {
  if (other[1] < own[0] || other[0] > own[1]) return undefined;
  if (other[1] === own[0]) return 0;
  return other[0] === own[1] ? 2 : 1;
}
