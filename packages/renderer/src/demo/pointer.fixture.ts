import { defineInput, type PlayerInput, type ReadonlyWorld, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import type { Stage } from '../stage/stage.ts';

const FARTHEST = 100_000;
const range = { min: -FARTHEST, max: FARTHEST };

/** The input of a game that is played with the pointer. The axes are in units of `Position`. */
export const pointer = defineInput({ pressed: ['press'], held: ['drag'], axes: { x: range, y: range } });

/** Where the pointer is, while its button is down. */
export function dragged(world: World): Point | undefined {
  const controls = world.input(pointer);
  return controls.has('drag') ? { x: controls.axis('x'), y: controls.axis('y') } : undefined;
}

/** Turns the pointer into input. A tap that is shorter than a tick still counts. */
export function followPointer({ canvas, toTile }: Stage, { unitsPerTile }: ReadonlyWorld): () => PlayerInput {
  const toUnits = (tiles: number) => Math.max(-FARTHEST, Math.min(Math.round(tiles * unitsPerTile), FARTHEST));
  let [axes, isDown, isNewPress] = [{ x: 0, y: 0 }, false, false];
  Object.assign(canvas.style, { cursor: 'crosshair', touchAction: 'none' });
  canvas.onpointermove =
    canvas.onpointerdown =
    canvas.onpointerup =
      ({ type, buttons, clientX, clientY }) => {
        const { x, y } = toTile(clientX, clientY);
        axes = { x: toUnits(x), y: toUnits(y) };
        isDown = buttons > 0;
        isNewPress ||= type === 'pointerdown';
      };
  canvas.onpointerleave = () => {
    isDown = false;
  };
  return () => {
    const actions = isNewPress ? ['press', 'drag'] : isDown ? ['drag'] : [];
    isNewPress = false;
    return { actions, axes };
  };
}
