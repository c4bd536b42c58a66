import { defineInput, type PlayerInput, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import type { Stage } from '../stage/stage.ts';

const FARTHEST = 100_000;
const range = { min: -FARTHEST, max: FARTHEST };

/** The input of a story's game that is played with the pointer. The axes are in units of `Position`. */
export const pointer = defineInput({ pressed: ['press'], held: ['drag'], axes: { x: range, y: range } });

/** Where the pointer is, while its button is down. */
export function dragged(world: World): Point | undefined {
  const controls = world.input(pointer);
  return controls.has('drag') ? { x: controls.axis('x'), y: controls.axis('y') } : undefined;
}

/** Returns a source of `pointer` input, as `autoplay` does for a bot. A tap that is shorter than a tick still counts. */
export function followPointer(stage: Stage, unitsPerTile: number): () => PlayerInput[] {
  const { canvas } = stage;
  const toUnits = (tiles: number) => Math.max(-FARTHEST, Math.min(Math.round(tiles * unitsPerTile), FARTHEST));
  let axes = { x: 0, y: 0 };
  let isDown = false;
  let isNewPress = false;

  function aim({ clientX, clientY }: PointerEvent) {
    const { x, y } = stage.toTile(clientX, clientY);
    axes = { x: toUnits(x), y: toUnits(y) };
  }

  Object.assign(canvas.style, { cursor: 'crosshair', touchAction: 'none' });
  canvas.onpointermove = aim;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    aim(event);
    isDown = isNewPress = true;
  };
  canvas.onpointerup = canvas.onpointercancel = () => {
    isDown = false;
  };

  return () => {
    const actions = isNewPress ? ['press', 'drag'] : isDown ? ['drag'] : [];
    isNewPress = false;
    return [{ actions, axes }];
  };
}
