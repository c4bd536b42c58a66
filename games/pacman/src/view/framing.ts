import type { ReadonlyWorld } from '@tickloom/core';
import type { Layer, Stage } from '@tickloom/renderer';
import { Container } from 'pixi.js';
import { InMaze, Pacman } from '../components.ts';

/** In tiles: room for the bar above the maze, and for the portals' glow beside it. */
const MARGIN = 0.6;
/** Tiles across the shorter side of the screen: all of the light, or on a small screen all but its faint rim. */
const SPAN = { large: 21, small: 16 };
/** In CSS pixels. */
const SMALL_SCREEN = 480;

/** Follows a lone Pacman closely. Two players, and one who asks for it, get the whole maze. */
export function framingLayer({ camera, canvas }: Stage, wantsWholeMaze: () => boolean): Layer {
  let chosen: keyof typeof SPAN | 'whole' | undefined;

  function choose(world: ReadonlyWorld, width: number, height: number): void {
    const screen = Math.min(width, height) < SMALL_SCREEN ? 'small' : 'large';
    const wanted = wantsWholeMaze() || world.query(Pacman).length > 1 ? 'whole' : screen;
    if (wanted === chosen) return;
    chosen = wanted;
    if (wanted === 'whole') camera.fit({ margin: MARGIN });
    else camera.follow({ query: [InMaze], tiles: SPAN[wanted], lag: 0.25, margin: 3 });
  }

  return {
    container: new Container(),
    reset: (world) => choose(world, canvas.clientWidth, canvas.clientHeight),
    draw: ({ world, view }) => choose(world, view.width, view.height),
  };
}
