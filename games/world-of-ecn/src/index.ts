import { anyFreeCell, collision, defineGame, lifetimes, movement, randomWalk } from '@tickloom/core';
import { createBot } from './bot/index.ts';
import { Cloud, Creature, Dose, Fallen, Fighter, Loot, Named, Player, Thing, Wolf } from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { content } from './java-save/content.ts';
import { Journal } from './journal.ts';
import { migrate } from './migrate.ts';
import { settings, TICKS_PER_SECOND } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { attack } from './systems/attack.ts';
import { bite } from './systems/bite.ts';
import { bleed } from './systems/bleed.ts';
import { drink } from './systems/drink.ts';
import { eat } from './systems/eat.ts';
import { judge } from './systems/judge.ts';
import { pickUp } from './systems/pick-up.ts';
import { poison } from './systems/poison.ts';
import { steer } from './systems/steer.ts';
import { text } from './text.ts';

export { Bag } from './bag.ts';
export * from './components.ts';
export * from './events.ts';
export { type JavaSave, readJavaSave } from './java-save/read-java-save.ts';
export { type Entry, Journal } from './journal.ts';
export type { Kind, LootKind, PlayerClass } from './kinds.ts';
export type { Figures } from './stats.ts';

/** The rules of World of ECN. */
export default defineGame({
  id: 'world-of-ecn',
  version: 2,
  migrate,
  clock: TICKS_PER_SECOND,
  input,
  settings,
  players: ({ players }) => players,
  content,
  uses: [Thing, Player, Fallen, Named, Fighter, Creature, Wolf, Cloud, Loot, Dose, Journal],
  setup,
  systems: [
    steer,
    pickUp,
    drink,
    eat,
    bleed,
    attack,
    randomWalk({ walk: anyFreeCell() }),
    collision(),
    movement(),
    bite,
    poison,
    lifetimes(),
    judge,
  ],
  invariants,
  stats,
  text,
  bot: createBot(),
});
