import { describe, expect, it } from 'vitest';
import {
  ChildOf,
  convertState,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  dropLevel,
  field,
  MigrationError,
  openRun,
  Position,
  readRecording,
  renameLevel,
  renameState,
  rooms,
  startRun,
  Traveller,
  verifyRecording,
  writeRecording,
} from '../../index.ts';
import { object, plan } from './rooms.fixture.ts';

const Census = defineResource('Census', { chests: 0 });
const ROWS = ['....', '....'];
const THINGS = [
  object('hero', 'Hero', 0, 0),
  object('gate', 'Chest', 1, 0),
  object('full', 'Chest', 2, 0, { coins: 5, key: { level: 'town', object: 'looted' } }),
  object('looted', 'Chest', 3, 0, { coins: 7 }),
];
const CAVE = plan('cave', ['..']);

/** `loot` removes the gate, empties a chest and digs a tile. `travel` goes to the other level. */
function quest({ rows = ROWS, things = THINGS, home = 'town', coins = 'coins', fields = {}, ...definition } = {}) {
  const Chest = defineComponent('Chest', { [coins]: 0, key: field.entity(), ...fields });
  const { levels = [plan(home, rows, things), CAVE] } = definition;
  const places = rooms({
    levels,
    tiles: { Wall: 1, Flower: null },
    objects: {
      Hero: () => [Traveller],
      Chest(chest, world) {
        world.resource(Census).chests++;
        world.spawn(ChildOf.with({ parent: chest.entity }));
        const key = home === 'town' ? chest.reference('key') : undefined;
        return [Chest.with({ [coins]: chest.number('coins', 0), key })];
      },
    },
  });
  const input = { pressed: ['loot', 'travel'] };
  const act = defineSystem('act', (world) => {
    if (world.input(input).has('travel')) places.enter(world, places.current(world).name === home ? 'cave' : home);
    if (!world.input(input).has('loot')) return;
    world.despawn(places.find(world, 'gate'));
    world.get(places.find(world, 'looted'), Chest)[coins] = 0;
    world.map.set(1, 1, 9);
  });
  const game = defineGame({
    ...{ id: 'quest', version: 1, clock: 60, input, uses: [Chest, Census], systems: [act, places] },
    ...{ setup: (world) => places.enter(world, levels[0].name), stats: () => ({}), text: () => '', ...definition },
  });
  /** Opens a save, and describes the town. */
  function visit(save) {
    const run = openRun(game, save);
    const { world } = run.simulation;
    if (places.current(world).name !== home) run.step(['travel']);
    const idOf = (entity) => places.objectOf(world, entity).id;
    const chests = world.query(Chest).map((entity) => {
      const { [coins]: amount, key } = world.get(entity, Chest);
      return `${idOf(entity)} at ${world.get(entity, Position).x}: ${amount}${key ? ` for ${idOf(key)}` : ''}`;
    });
    const counts = { children: world.query(ChildOf).length, counted: world.resource(Census).chests };
    return { chests: chests.sort(), tiles: [...world.map.tiles].join(''), ...counts };
  }
  return { game, visit };
}

function saveAfter(...actions) {
  const run = startRun(quest().game);
  for (const action of actions) run.step([action]);
  return readRecording(writeRecording(run.recording()));
}

const AS_LEFT = { chests: ['full at 2: 5 for looted', 'looted at 3: 0'], tiles: '00000900', children: 2, counted: 3 };

describe.each([
  ['that the player is in', ['loot']],
  ['that the player has left', ['loot', 'travel']],
])('an edited room %s', (_, actions) => {
  const save = saveAfter(...actions);

  it('gets its new tiles, and what the player did stays done', () => {
    expect(quest({ rows: ['....', '...#'] }).visit(save)).toEqual({ ...AS_LEFT, tiles: '00000901' });
  });

  it('keeps a dug tile in its place when the level grows', () => {
    expect(quest({ rows: ['.....', '.....'] }).visit(save).tiles).toBe('0000009000');
  });

  it('gains new objects and loses deleted ones', () => {
    const things = [object('new', 'Chest', 0, 1, { coins: 1 }), ...THINGS.filter(({ id }) => id !== 'full')];
    expect(quest({ things }).visit(save)).toEqual({
      ...AS_LEFT,
      chests: ['looted at 3: 0', 'new at 0: 1'],
      counted: 4,
    });
  });

  it("takes over an object's new place and properties, except where play has changed them", () => {
    const things = THINGS.map((thing) => ({ ...thing, x: thing.x - 1, properties: { ...thing.properties, coins: 8 } }));
    expect(quest({ things }).visit(save)).toEqual({
      ...AS_LEFT,
      chests: ['full at 1: 8 for looted', 'looted at 2: 0'],
    });
  });

  it('can be edited a second time', () => {
    const run = openRun(quest({ rows: ['...#', '....'] }).game, save);
    run.step([]);
    expect(quest({ rows: ['....', '#...'] }).visit(run.recording())).toEqual({ ...AS_LEFT, tiles: '00001900' });
  });

  it('still plays back when its objects have gained a field', () => {
    const verdict = verifyRecording(quest({ fields: { shine: 3 } }).game, save);
    expect([verdict.divergence, verdict.hasOldHashes]).toEqual([undefined, true]);
  });

  it('is refused rather than emptied when a field of its objects is renamed, until a migration converts it', () => {
    expect(() => quest({ coins: 'gold' }).visit(save)).toThrow(/Chest\.coins.*kept version 1/);
    const migrate = (old) => convertState(renameState(old, 'Chest.coins', 'Chest.gold'), 'Chest.gold', (n) => n * 2);
    const { chests } = quest({ coins: 'gold', version: 2, migrate }).visit(save);
    expect(chests).toEqual(['full at 2: 10 for looted', 'looted at 3: 0']);
  });

  it('is refused when its level is renamed, until a migration says so', () => {
    expect(() => quest({ home: 'village' }).visit(save)).toThrow(MigrationError);
    const migrate = (old) => renameLevel(old, 'town', 'village');
    expect(quest({ home: 'village', version: 2, migrate }).visit(save)).toEqual(AS_LEFT);
  });
});

it('forgets a level that a migration drops, with its entities', () => {
  const { game } = quest({ levels: [CAVE], version: 2, migrate: (old) => dropLevel(old, 'town') });
  const { entities, resources } = openRun(game, saveAfter('loot', 'travel')).simulation.snapshot();
  expect([entities.length, resources.Rooms.stored]).toEqual([1, []]);
});

it('changes nothing when only the art is edited', () => {
  const save = saveAfter('loot');
  expect(openRun(quest({ rows: ['...*', '....'] }).game, save).simulation.snapshot()).toEqual(save.state);
});
