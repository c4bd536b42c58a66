import { Direction, defineSystem, face, Position } from '@tickloom/core';
import { FOUR_WAYS, WAYS } from '@tickloom/grid';
import { bakeAtlas, type Stage, spriteLayer } from '../index.ts';
import { art } from './art.fixture.ts';
import { demoGame } from './game.fixture.ts';

/** The first row of ground. */
export const SURFACE = 4;
const BODY = 4;
const SIZE = { width: 96, height: 56 };

const dig = defineSystem('dig', (world) => {
  for (const digger of world.query(Position)) {
    if (world.tick % (2 * BODY) === 0 && world.dice.chance(0.6)) face(world, digger, world.dice.pick(FOUR_WAYS));
    const position = world.get(digger, Position);
    const { x, y } = world.get(digger, Direction);
    position.x = Math.min(Math.max(position.x + x, 0), SIZE.width - BODY);
    position.y = Math.min(Math.max(position.y + y, 0), SIZE.height - BODY);
    world.map.fill(0, { x: position.x, y: position.y, width: BODY, height: BODY });
  }
});

/** Two diggers, four cells wide, who tunnel at random. */
export const mine = demoGame({
  uses: [Position, Direction],
  systems: [dig],
  setup(world) {
    world.map.reset(SIZE.width, SIZE.height);
    world.map.fill(1, { x: 0, y: SURFACE, ...SIZE });
    for (const x of [25, 65]) {
      world.map.fill(0, { x, y: 0, width: BODY, height: 24 });
      world.spawn(Position.with({ x, y: 20 }), Direction.with(WAYS.down));
    }
  },
});

/** Adds the diggers. */
export function drawDiggers(stage: Stage) {
  const atlas = stage.own(bakeAtlas(art));
  stage.add(
    spriteLayer({
      query: [Direction],
      look(look, digger, { world, tileSize }) {
        look.texture = atlas.texture('knight');
        look.scale = (BODY * tileSize) / look.texture.width;
        look.offsetX = look.offsetY = (BODY - 1) / 2;
        look.flipX = world.get(digger, Direction).x < 0;
      },
    }),
  );
}
