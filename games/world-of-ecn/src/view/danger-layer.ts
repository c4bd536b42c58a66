import type { Component, ReadonlyWorld } from '@tickloom/core';
import { FOUR_WAYS, Grid, type Point } from '@tickloom/grid';
import { type Colour, type Layer, marksLayer } from '@tickloom/renderer';
import { dangerZone } from '../danger.ts';

const RIM_WIDTH = 1 / 16;

/** Tints the cells that threats of one kind endanger, and draws a line around them. */
export function dangerLayer(threats: Component, colour: Colour): Layer {
  const zone = new Grid(0, 0);
  const wash = { colour, alpha: 0.3 };
  const rim = { colour, alpha: 0.75 };
  const edge = { x: 0, y: 0, width: 0, height: 0 };
  let cells: Point[] = [];
  let isStale = true;

  function survey(world: ReadonlyWorld): Point[] {
    const { width, height } = world.map;
    if (zone.width !== width || zone.height !== height) zone.reset(width, height);
    else for (const { x, y } of cells) zone.set(x, y, 0);
    const found: Point[] = [];
    for (const threat of world.query(threats)) {
      for (const cell of dangerZone(world, threat)) {
        if (zone.get(cell.x, cell.y) === 0) found.push(cell);
        zone.set(cell.x, cell.y, 1);
      }
    }
    return found;
  }

  const marks = marksLayer((pen, { world, viewport }) => {
    if (isStale) cells = survey(world);
    isStale = false;
    for (const cell of cells) {
      const { x, y } = cell;
      if (x < viewport.left - 1 || x > viewport.right + 1 || y < viewport.top - 1 || y > viewport.bottom + 1) continue;
      pen.fill(cell, wash);
      for (const way of FOUR_WAYS) {
        if (zone.get(x + way.x, y + way.y) === 1) continue;
        edge.x = way.x > 0 ? x + 1 - RIM_WIDTH : x;
        edge.y = way.y > 0 ? y + 1 - RIM_WIDTH : y;
        edge.width = way.x === 0 ? 1 : RIM_WIDTH;
        edge.height = way.y === 0 ? 1 : RIM_WIDTH;
        pen.fill(edge, rim);
      }
    }
  });
  const forget = (): void => {
    isStale = true;
  };
  return { ...marks, tick: forget, reset: forget };
}
