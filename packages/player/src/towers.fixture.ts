import {
  defineCommand,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  field,
  Position,
} from '@tickloom/core';

export const Build = defineCommand('build', { x: 0, y: 0 });
export const Sell = defineCommand('sell', { tower: field.entity() });
export const Tower = defineComponent('Tower', { owner: 0 });
/** What has happened, in order: the `x` of each tower that was built, and "ring". */
export const Diary = defineResource('Diary', { lines: field.json<(number | string)[]>([]) });

const input = { pressed: ['ring', 'stop'], commands: [Build, Sell] };

const obey = defineSystem('obey', (world) => {
  const diary = world.resource(Diary);
  for (const { tower } of world.commands(Sell)) if (tower) world.despawn(tower);
  for (const { player, x, y } of world.commands(Build)) {
    world.spawn(Tower.with({ owner: player }), Position.with({ x, y }));
    diary.lines = [...diary.lines, x];
  }
  if (world.input(input).has('ring')) diary.lines = [...diary.lines, 'ring'];
  if (world.input(input).has('stop')) world.end('won', 'Done.');
});

/** Frozen fixtures were played under these rules: never change them. */
export const towers = (changes = {}) =>
  defineGame({
    id: 'towers',
    clock: 10,
    input,
    uses: [Tower, Diary],
    systems: [obey],
    stats: (world) => ({ total: world.query(Tower).reduce((sum, tower) => sum + world.get(tower, Position).x, 0) }),
    ...changes,
  });
