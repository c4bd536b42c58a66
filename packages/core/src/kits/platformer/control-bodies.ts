import { type Entity, Position, type Values, Velocity, type World } from '../../kernel.ts';
import type { Box } from './box.ts';
import { Body, Platform } from './components.ts';
import { Controller, Jumped } from './controller.ts';
import { TILE, TILE_SHIFT } from './fixed-point.ts';
import type { Physics } from './physics.ts';
import { boxOf } from './surroundings.ts';
import type { Terrain } from './terrain.ts';
import { SHAPES } from './tile-shapes.ts';

type ControllerFields = Values<typeof Controller.fields>;

/** Turns what each controller is told into its body's velocity. */
export function controlBodies(world: World, physics: Physics): void {
  world.each([Controller, Body, Velocity, Position], (controller, body, velocity, _, entity) => {
    const box = boxOf(world, physics, entity);
    const { run } = controller;
    if (run !== 0) controller.facing = Math.sign(run);

    climb(world, entity, physics, box);
    if (!body.climbing) {
      const acceleration = body.grounded ? controller.acceleration : controller.airAcceleration;
      velocity.x += within(run * controller.runSpeed - velocity.x, acceleration);
    }
    // A body that something else has just launched has left the ground, whatever its last move found.
    if (body.climbing || (body.grounded && velocity.y >= 0)) controller.coyoteLeft = controller.coyoteTicks + 1;
    else controller.coyoteLeft = velocity.y < 0 ? 0 : Math.max(0, controller.coyoteLeft - 1);
    if (takesJump(controller)) jump(world, entity, physics, box);

    if (controller.rising && !controller.jump && velocity.y < 0) velocity.y *= controller.jumpCut;
    controller.rising &&= controller.jump && velocity.y < 0;
  });
}

/** Keeps a press for a while, and spends it as soon as there is footing. */
function takesJump(controller: ControllerFields): boolean {
  const isPressed = controller.jump && !controller.jumpWasDown;
  controller.jumpWasDown = controller.jump;
  controller.bufferLeft = isPressed ? controller.bufferTicks + 1 : Math.max(0, controller.bufferLeft - 1);
  if (controller.bufferLeft === 0 || controller.coyoteLeft === 0) return false;
  controller.bufferLeft = controller.coyoteLeft = 0;
  return true;
}

function jump(world: World, entity: Entity, { gravity, terrain }: Physics, box: Box): void {
  const controller = world.get(entity, Controller);
  const body = world.get(entity, Body);
  body.climbing = false;
  const { platform } = body;
  const isOnSolid = platform !== undefined && world.has(platform, Platform) && !world.get(platform, Platform).oneWay;
  if (controller.climb > 0 && body.grounded && !isOnSolid && !terrain.blocks(box.shift(0, 1))) {
    body.dropping = true;
    return;
  }
  // The speed from which whole ticks of gravity add up to the height.
  const pull = gravity * body.weight;
  world.get(entity, Velocity).y = -Math.sqrt(2 * pull * controller.jumpHeight) - pull / 2;
  controller.rising = true;
  world.emit(Jumped, { body: entity });
}

/** Takes hold of a ladder, moves along it, or lets go. */
function climb(world: World, entity: Entity, { terrain, scale }: Physics, box: Box): void {
  const controller = world.get(entity, Controller);
  const body = world.get(entity, Body);
  const { climb: way, climbSpeed } = controller;
  const column = box.centreX >> TILE_SHIFT;
  const isOverLadder = isLadder(terrain, column, box.bottom);
  const isAtLadder = isLadder(terrain, column, box.bottom - 1) || isLadder(terrain, column, box.centreY);
  const canHold = way > 0 ? isOverLadder || (isAtLadder && !body.grounded) : isAtLadder;
  const wantsHold = way === 0 ? body.climbing && !body.grounded : !controller.rising;
  const velocity = world.get(entity, Velocity);
  if (body.climbing && !(canHold && wantsHold)) velocity.y = 0;
  body.climbing = canHold && wantsHold;
  if (!body.climbing) return;

  // Climbing lines the body up with the ladder, so that it fits through a shaft.
  const offCentre = scale.toUnits((column << TILE_SHIFT) + TILE / 2 - box.centreX);
  velocity.x = way === 0 ? controller.run * climbSpeed : within(offCentre, climbSpeed);
  velocity.y = way * climbSpeed;
  const rowAboveFeet = box.bottom - 1 - TILE;
  if (!isLadder(terrain, column, rowAboveFeet) && isLadder(terrain, column, box.bottom - 1)) {
    const toTheTop = ((box.bottom - 1) & (TILE - 1)) + 1;
    velocity.y = Math.max(velocity.y, -scale.toUnits(toTheTop));
  }
}

function isLadder(terrain: Terrain, column: number, y: number): boolean {
  return terrain.shapeAt(column, y >> TILE_SHIFT) === SHAPES.ladder;
}

function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(value, limit));
}
