import { defineSettings, type NumberSetting, setting } from '@tickloom/core';
import { LEVELS } from './levels.ts';

export const TICKS_PER_SECOND = 60;
/** So fine that a speed with two decimals is a whole number of units a tick. Whole numbers keep saves small. */
export const UNITS_PER_TILE = 6000;

/** In units. */
export const PLAYER_RADIUS = 1500;
export const ZOMBIE_RADIUS = 1800;

export const ticksOf = (seconds: number): number => Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
export const unitsPerTick = (tilesPerSecond: number): number =>
  Math.round((tilesPerSecond * UNITS_PER_TILE) / TICKS_PER_SECOND);

type Key = keyof typeof LEVELS;
type Field = readonly [kind: 'integer' | 'number', label: string, min: number, max: number];

/** Declares settings under one heading, with level 1 as their default. */
function group<Keys extends Key>(heading: string, fields: Record<Keys, Field>): Record<Keys, NumberSetting> {
  const declared = {} as Record<Keys, NumberSetting>;
  for (const key in fields) {
    const [kind, label, min, max] = fields[key];
    declared[key] = setting[kind]({ group: heading, label, min, max, default: LEVELS[key][0] });
  }
  return declared;
}

const presets = Object.fromEntries(
  LEVELS.rows.map((_, index) => [
    `level-${index + 1}`,
    {
      label: `Level ${index + 1}`,
      values: Object.fromEntries(Object.entries(LEVELS).map(([key, row]) => [key, row[index]])),
    },
  ]),
);

export const settings = defineSettings(
  {
    ...group('House', {
      rows: ['integer', 'Rows', 15, 90],
      columns: ['integer', 'Columns', 15, 150],
      rooms: ['integer', 'Rooms', 2, 60],
      zombieChance: ['number', 'Zombie chance a room tile', 0, 0.2],
      trapChance: ['number', 'Trap chance a floor tile', 0, 0.2],
      exitDistance: ['integer', 'Least walk to the exit (tiles)', 1, 200],
      masterDistance: ['integer', 'Least walk to the master (tiles)', 1, 200],
    }),
    ...group('You', {
      sight: ['number', 'Sight (tiles)', 1, 12],
      hearing: ['number', 'Hearing (tiles)', 0, 40],
      walkSpeed: ['number', 'Walk speed (tiles a second)', 0.1, 10],
      runSpeed: ['number', 'Run speed (tiles a second)', 0.1, 20],
      stamina: ['number', 'Stamina (seconds)', 0, 60],
      staminaRegain: ['number', 'Stamina regained a second', 0, 10],
    }),
    ...group('Zombies', {
      smell: ['integer', 'Smell (tiles)', 0, 40],
      wanderSpeed: ['number', 'Wander speed (tiles a second)', 0, 10],
      chaseSpeed: ['number', 'Chase speed (tiles a second)', 0, 10],
      decisionPeriod: ['number', 'Decision period (seconds)', 0.1, 10],
      masterSpeed: ['number', 'Master speed (tiles a second)', 0, 10],
      masterDecisionPeriod: ['number', 'Master decision period (seconds)', 0.1, 10],
    }),
    ...group('Traps', {
      handlingTime: ['number', 'Handling time (seconds)', 0.1, 30],
      burnTime: ['number', 'Burn time (seconds)', 0.5, 60],
    }),
  },
  {
    presets,
    check: ({ walkSpeed, runSpeed }) =>
      runSpeed < walkSpeed ? `The setting "runSpeed" must be at least "walkSpeed", which is ${walkSpeed}.` : undefined,
  },
);
