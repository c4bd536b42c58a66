import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Hero, Legacy, Quest } from '../components.ts';
import { Rang } from '../events.ts';
import { places } from '../places.ts';
import { DURATION } from '../settings.ts';
import { talk } from '../talk/index.ts';
import { english } from '../words/english.ts';

/** In tiles. */
const AUDIENCE = 3;
const TICKS_PER_STROKE = 50;

/** The king speaks when the hero first comes near, and then fights. */
export const wakeKing = defineSystem('wakeKing', (world) => {
  const quest = world.resource(Quest);
  const king = quest.stage === 'findKing' ? places.find(world, 'king') : undefined;
  if (king === undefined) return;
  if (distance(world.get(king, Position), world.get(world.only(Hero), Position)) > AUDIENCE) return;
  quest.stage = 'fightKing';
  talk.open(world, 'king');
});

/** The bell rings for a while, and then the game is won. */
export const ringBell = defineSystem('ringBell', (world) => {
  const { stage, hungAt } = world.resource(Quest);
  if (stage !== 'ringing') return;
  const ticks = world.tick - hungAt;
  const belfry = places.find(world, 'belfry');
  if (belfry !== undefined && ticks % TICKS_PER_STROKE === 1) world.emit(Rang, world.get(belfry, Position));
  if (ticks < DURATION.peal) return;
  world.resource(Legacy).wins++;
  world.end('won', english.endings.won);
});
