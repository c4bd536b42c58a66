import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FOUR_WAYS, type Grid, type Point } from '@tickloom/grid';
import type { Settings } from '../harness/suite.ts';
import { createRandom } from '../random.ts';
import { GENERATED_MAPS } from './generated.ts';
import { type Journey, parseMap, parseScenarios } from './moving-ai.ts';

/** The names of the maps to measure on: the folder's if one was given, or else the generated ones. */
export function mapNames({ maps }: Settings): string[] {
  if (maps === undefined) return Object.keys(GENERATED_MAPS);
  const files = readdirSync(maps).filter((file) => file.endsWith('.map'));
  if (files.length === 0) throw new Error(`There are no .map files in ${maps}.`);
  return files.sort().map((file) => basename(file, '.map'));
}

/** A map by name, with tile 0 for floor and 1 for wall. */
export function loadMap(name: string, { maps }: Settings): Grid {
  return maps === undefined ? GENERATED_MAPS[name]() : readFile(join(maps, `${name}.map`), parseMap);
}

/** A map with up to `count` journeys: an even sample of its scenario file, or without one, random connected pairs. */
export function loadJourneys(name: string, settings: Settings, count: number): { grid: Grid; journeys: Journey[] } {
  const grid = loadMap(name, settings);
  const file = settings.maps === undefined ? undefined : join(settings.maps, `${name}.map.scen`);
  if (file === undefined || !existsSync(file)) return { grid, journeys: randomJourneys(grid, count) };
  const all = readFile(file, (text) => parseScenarios(text, grid));
  const length = Math.min(count, all.length);
  return {
    grid,
    journeys: Array.from({ length }, (_, index) => all[Math.floor(((index + 0.5) * all.length) / length)]),
  };
}

function readFile<Content>(file: string, parse: (text: string) => Content): Content {
  try {
    return parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new Error(`Can't read ${file}. ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** Seeded random pairs of tiles that can reach each other. */
export function randomJourneys(grid: Grid, count: number): Journey[] {
  const region = largestRegion(grid);
  if (region.length === 0) throw new Error('The map has no open tiles.');
  const random = createRandom(4);
  const pick = (): Point => {
    const index = region[random(region.length)];
    return { x: index % grid.width, y: Math.floor(index / grid.width) };
  };
  return Array.from({ length: count }, () => ({ from: pick(), to: pick() }));
}

/** The indices of the most tiles that can all reach each other. */
function largestRegion(grid: Grid): number[] {
  const { width, height } = grid;
  const seen = new Uint8Array(width * height);
  const visit = (region: number[], x: number, y: number): void => {
    if (!grid.isOpen(x, y) || seen[y * width + x] === 1) return;
    seen[y * width + x] = 1;
    region.push(y * width + x);
  };
  let largest: number[] = [];
  for (let first = 0; first < seen.length; first++) {
    const region: number[] = [];
    visit(region, first % width, Math.floor(first / width));
    for (const index of region) {
      for (const way of FOUR_WAYS) visit(region, (index % width) + way.x, Math.floor(index / width) + way.y);
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
