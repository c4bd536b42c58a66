import type { EventType, ReadonlyWorld } from '@tickloom/core';
import { Container } from 'pixi.js';
import type { Layer } from '../layer.ts';

/** A layer that draws nothing but answers each event of a type, as `stage.onEvent` does. */
export function onEvent<Payload extends object>(
  type: EventType<Payload>,
  answer: (payload: Payload, world: ReadonlyWorld) => void,
): Layer {
  return {
    container: new Container(),
    tick(world): void {
      for (const payload of world.events(type)) answer(payload, world);
    },
    draw(): void {},
  };
}
