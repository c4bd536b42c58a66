import type { Point } from '@tickloom/grid';
import { defineComponent, defineEvent, type Entity, Intent, Position, Velocity } from '../../kernel.ts';

/** Makes `momentum` move an entity by its `Velocity`. With a `Collider` that has a radius, it bounces off what it meets. */
export const Momentum = defineComponent(
  'Momentum',
  {
    /** Above 0. Of two bodies that meet, the lighter changes its speed more. */
    mass: 1,
    /** The share of its speed that it loses in each tick, from 0 to 1. */
    drag: 0,
    /** The share of the closing speed that a bounce gives back, from 0 to 1. Of two bodies, the higher counts. */
    bounce: 1,
  },
  { requires: [Position, Velocity, Intent] },
);

/** A body with `Momentum` bounced. Two that bounce off each other make one event. */
export const Bounced = defineEvent<{
  readonly body: Entity;
  /** The body that it met, or undefined for a tile or the edge of the map. */
  readonly other: Entity | undefined;
  /** Of length 1, from the body toward what it met. */
  readonly normal: Point;
  /** How fast they were closing along the normal, in units a tick. */
  readonly speed: number;
}>('Bounced');
