import { InputError, occupancy, type World } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { content } from './java-save/content.ts';
import { rebuild } from './java-save/rebuild.ts';
import { CREATURE_KINDS, type LootKind } from './kinds.ts';
import { SAFE_START, settings } from './settings.ts';
import { spawnCloud, spawnCreature, spawnLoot, spawnPlayer } from './spawn.ts';
import { breachWalls, spawnCompanions } from './starts.ts';
import { judge } from './systems/judge.ts';

const ITEM_KINDS: readonly LootKind[] = ['arrow', 'sword', 'potion'];

export function setup(world: World): void {
  const saved = world.content(content);
  if (saved) rebuild(world, saved);
  else scatter(world);
  judge.run(world);
}

function scatter(world: World): void {
  const { width, height, creatures, items, spinach, clouds } = world.settings(settings);
  const { dice } = world;
  world.map.reset(width, height);
  const cells = occupancy(world);

  function freeCell(where?: (cell: Point) => boolean): Point {
    const cell = cells.randomFreeCell(dice, where);
    if (!cell) throw new InputError('The world is too crowded. Raise "width" or "height".');
    cells.reserve(cell.x, cell.y);
    return cell;
  }

  const start = freeCell();
  spawnPlayer(world, start);
  const starts = [start, ...spawnCompanions(world, start)];
  for (const { x, y } of starts) cells.reserve(x, y);
  const isFarOff = (cell: Point): boolean => starts.every((other) => distance(cell, other) > SAFE_START);

  const kinds = Array.from({ length: creatures }, () => dice.pick(CREATURE_KINDS));
  if (!kinds.includes('wolf')) kinds[0] = 'wolf';
  for (const kind of kinds) spawnCreature(world, kind, freeCell(kind === 'wolf' ? isFarOff : undefined));
  for (let count = 0; count < clouds; count++) spawnCloud(world, freeCell(isFarOff));
  for (let count = 0; count < items; count++) spawnLoot(world, dice.pick(ITEM_KINDS), freeCell());
  for (let count = 0; count < spinach; count++) spawnLoot(world, 'spinach', freeCell());
  breachWalls(world);
}
