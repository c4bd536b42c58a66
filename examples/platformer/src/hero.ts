import {
  Body,
  Controller,
  type Entity,
  PlayerControlled,
  Position,
  Traveller,
  Velocity,
  type World,
} from '@tickloom/core';
import { Hero, Journey } from './components.ts';
import { Cheered, Tumbled } from './events.ts';
import { DURATION, HANDLING, SPEED } from './settings.ts';

export function spawnHero(world: World): void {
  resume(world, world.spawn(Hero, Traveller, Position));
}

/** Hands the hero to the player, standing still. */
export function resume(world: World, hero: Entity): void {
  world.get(hero, Hero).state = 'playing';
  world.add(hero, Body.with({ width: 0.6, height: 0.85 }), Velocity, Controller.with(HANDLING), PlayerControlled);
}

export function hurt(world: World, hero: Entity): void {
  interrupt(world, hero, 'hurt', DURATION.hurt);
  world.add(hero, Velocity.with({ y: -SPEED.wince }));
  world.resource(Journey).tumbles++;
  world.emit(Tumbled, world.get(hero, Position));
}

export function cheer(world: World, hero: Entity): void {
  interrupt(world, hero, 'cheering', DURATION.cheer);
  world.emit(Cheered, world.get(hero, Position));
}

/** Takes the hero from the player for some ticks. */
function interrupt(world: World, hero: Entity, state: 'hurt' | 'cheering', wait: number): void {
  Object.assign(world.get(hero, Hero), { state, wait });
  Object.assign(world.get(hero, Controller), { run: 0, climb: 0, jump: false, rising: false });
  world.get(hero, Body).climbing = false;
  world.remove(hero, PlayerControlled);
}
