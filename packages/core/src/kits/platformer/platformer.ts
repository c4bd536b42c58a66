import { Position } from '../../components/motion.ts';
import type { Input } from '../../game/input.ts';
import { defineKit } from '../../game/kit.ts';
import { defineSystem, type Kit } from '../../game/system.ts';
import type { Entity } from '../../state/entities.ts';
import type { ReadonlyWorld } from '../../world/world.ts';
import { Body, Platform, Sensor, Velocity } from './components.ts';
import { controlBodies } from './control-bodies.ts';
import { Controller, PlayerControlled, readControls } from './controller.ts';
import { moveBodies } from './move-bodies.ts';
import { Physics, type PhysicsOptions } from './physics.ts';
import { senseBodies } from './sense-bodies.ts';
import { isAtLedge, touches } from './surroundings.ts';
import { checkTiles } from './terrain.ts';
import { followTracks, Track } from './tracks.ts';

/** Options of `platformer`. */
export interface PlatformerOptions extends PhysicsOptions {
  /**
   * The game's input, to work each `PlayerControlled` body. It needs the held actions `left`, `right` and `jump`, and
   * may have `up` and `down`. Without it, the game's own systems fill in each `Controller`. Default: no body is worked
   * by input.
   */
  readonly input?: Input;
}

/** The platformer kit, and what rules may ask it about a `Body`. */
export interface Platformer extends Kit {
  /** Whether a body overlaps a tile of this kind, such as spikes or water. */
  touches(world: ReadonlyWorld, body: Entity, kind: number): boolean;
  /** Whether the ground ends just ahead of a standing body, to its left (`way` -1) or right (1). */
  isAtLedge(world: ReadonlyWorld, body: Entity, way: number): boolean;
}

/**
 * Boxes with velocity and gravity, among solid, one-way, ladder and slope tiles, with moving platforms, sensors and a
 * ready controller. Its systems are `readControls`, `controlBodies`, `followTracks`, `moveBodies` and `senseBodies`.
 */
export function platformer(options: PlatformerOptions = {}): Platformer {
  checkTiles(options.tiles ?? {});
  const createPhysics = (world: ReadonlyWorld): Physics => new Physics(world, options);
  const systems = [
    ...(options.input ? [readControls(options.input)] : []),
    defineSystem('controlBodies', (world) => controlBodies(world, world.cache(createPhysics))),
    defineSystem('followTracks', followTracks),
    defineSystem('moveBodies', (world) => moveBodies(world, world.cache(createPhysics))),
    defineSystem('senseBodies', (world) => senseBodies(world, world.cache(createPhysics).scale)),
  ];
  const uses = [Position, Velocity, Body, Platform, Sensor, Track, Controller, PlayerControlled];
  return {
    ...defineKit('platformer', systems, { uses }),
    touches: (world, body, kind) => touches(world, world.cache(createPhysics), body, kind),
    isAtLedge: (world, body, way) => isAtLedge(world, world.cache(createPhysics), body, way),
  };
}
