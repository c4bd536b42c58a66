import { defineGame, defineInput, defineResource, defineSystem, LightSource, Position } from '@tickloom/core';

export const TICKS_PER_SECOND = 20;
const SIDE = 100;
/** In tiles. It is no whole number of pixels at any zoom. */
const STRIDE = 0.137;

const input = defineInput({
  held: ['up', 'down', 'left', 'right'],
  pressed: ['tap', 'trip'],
  axes: { x: { min: 0, max: SIDE }, y: { min: 0, max: SIDE } },
});

const Heard = defineResource('Heard', { taps: 0, rights: 0, x: 0, y: 0 });

const listen = defineSystem('listen', (world) => {
  const controls = world.input(input);
  const heard = world.resource(Heard);
  heard.taps += Number(controls.has('tap'));
  heard.rights += Number(controls.has('right'));
  heard.x = controls.axis('x');
  heard.y = controls.axis('y');
});

const walk = defineSystem('walk', (world) => {
  const controls = world.input(input);
  const place = world.get(world.only(Position), Position);
  place.x += STRIDE * (Number(controls.has('right')) - Number(controls.has('left')));
  place.y += STRIDE * (Number(controls.has('down')) - Number(controls.has('up')));
  if (controls.has('trip')) throw new Error('Tripped over a rake.');
});

/** A walker in an empty yard, whose stats tell what input has arrived. `trip` makes a system throw. */
export default defineGame({
  id: 'yard',
  version: 1,
  clock: TICKS_PER_SECOND,
  input,
  uses: [Heard, Position, LightSource],
  setup(world): void {
    world.map.reset(SIDE, SIDE);
    world.spawn(Position.with({ x: SIDE / 2, y: SIDE / 2 }), LightSource.with({ reach: 4 }));
  },
  systems: [listen, walk],
  stats(world) {
    const { taps, rights, x, y } = world.resource(Heard);
    return { taps, rights, pointer: `${x},${y}` };
  },
  text: () => '',
});
