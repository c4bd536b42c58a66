import { defineCommand, defineGame, defineInput, defineResource, defineSystem, field, Position } from '@tickloom/core';

const input = defineInput({ held: ['lean'], pressed: ['add'], axes: { step: { min: -99, max: 99 } } });
const Tally = defineResource('Tally', { first: 0, second: 0, mix: 0 });

/** Counts two players' presses. The protocol's fixture was recorded with it, so it must not change. */
export const tally = defineGame({
  id: 'tally',
  version: 1,
  clock: 60,
  map: { width: 0, height: 0 },
  input,
  uses: [Tally],
  players: () => 2,
  setup: () => {},
  systems: [
    defineSystem('count', (world) => {
      const counts = world.resource(Tally);
      for (const [player, key] of (['first', 'second'] as const).entries()) {
        const own = world.input(input, player);
        if (own.has('add')) counts[key]++;
        counts.mix = (counts.mix * 7 + own.axis('step') + Number(own.has('lean')) + counts[key]) % 9973;
      }
    }),
  ],
  stats: (world) => ({ ...world.resource(Tally) }),
  text: () => '',
});

const Place = defineCommand('place', { x: 0 });
const Push = defineCommand('push', { pieces: field.entities() });

/** Pieces that two players place and push. The fixture of version 2 was recorded with it, so it must not change. */
export const pieces = defineGame({
  id: 'pieces',
  input: { commands: [Place, Push] },
  players: () => 2,
  systems: [
    defineSystem('obey', (world) => {
      for (const { x, player } of world.commands(Place)) world.spawn(Position.with({ x, y: player }));
      for (const push of world.commands(Push)) for (const piece of push.pieces) world.get(piece, Position).x++;
    }),
  ],
});
