import { anyWay, Direction, Intent, movement, Position, randomWalk, Walker } from '@tickloom/core';
import { plot, spriteImages } from '../index.ts';
import { art } from './art.fixture.ts';
import { demoGame } from './game.fixture.ts';
import { sketchLevel, sketchSprite } from './level.fixture.ts';
import { Knight } from './meadow.fixture.ts';

const GROUND = [
  '................',
  '...........~~~..',
  '..........~~~~~.',
  '...........~~~~.',
  '................',
  '................',
  '................',
  '................',
  '................',
];
const TREES = [
  '                ',
  '  T     T       ',
  '     T          ',
  '                ',
  '  T    T        ',
  '          T   T ',
  '    T           ',
  '        T   T   ',
  '                ',
];
const CLOUDS = ['                ', '      o         ', ...Array(4).fill(' '.repeat(16)), ' o          o   '];

const crown = [
  '..GGGG..',
  '.GcGGGG.',
  'GcGGGrGG',
  'GGGGGGGd',
  'GrGGGGGd',
  'GGGGrGdd',
  'dGGGGGdd',
  '.dGGddd.',
  '..dddd..',
];
const ripples = (frame: number) => plot(8, 8, (x, y) => (y % 4 === 1 && (x + y + 2 * frame) % 8 < 2 ? 'c' : 'b'));

/** The meadow's art, with what an orchard adds to it. */
export const orchardArt = {
  palette: { ...art.palette, T: '#4f9a5a', t: '#7a5230' },
  sprites: {
    ...art.sprites,
    tree: [...crown.map((row) => row.replaceAll('G', 'T')), ...Array(4).fill('...tt...'), '..kttk..'],
    water: [0, 1, 2, 3].map(ripples),
    cloud: ['........', '...ww...', '.wwwwww.', 'wwwwwwww', '.ssssss.', '........', '........', '........'],
  },
};

/** Stands in for `import orchard from './orchard.tmx'`. */
export function orchardLevel() {
  const image = spriteImages(orchardArt);
  return sketchLevel({
    name: 'orchard',
    tileSize: 8,
    tiles: {
      '.': { urls: [image('grass')] },
      '~': { urls: [0, 1, 2, 3].map((frame) => image('water', frame)) },
      T: { urls: [image('tree')], height: 14 },
      o: { urls: [image('cloud')] },
    },
    layers: [
      { name: 'Ground', rows: GROUND },
      { name: 'Trees', rows: TREES },
      { name: 'Clouds', rows: [...CLOUDS, CLOUDS[0], CLOUDS[0]], opacity: 0.6, parallaxX: 1.3, parallaxY: 1.3 },
    ],
  });
}

/** Stands in for `import knight from './knight.aseprite'`. */
export function knightSprite() {
  const image = spriteImages(art);
  return sketchSprite(8, [image('knight', 0), image('knight', 1)], [{ name: 'idle' }, { name: 'walk', to: 1 }]);
}

/** Ticks from one of a stroller's steps to the next. */
export const STROLL = 12;

/** Knights who stroll round the orchard's trees and its pond. */
export const orchard = demoGame({
  uses: [Knight],
  systems: [randomWalk({ walk: anyWay() }), movement()],
  setup(world) {
    const { map, dice } = world;
    map.reset(GROUND[0].length, GROUND.length);
    for (const { x, y } of map.places()) map.set(x, y, Number(GROUND[y][x] === '~' || TREES[y][x] === 'T'));
    for (let count = 0; count < 8; count++) {
      const pace = Walker.with({ period: STROLL + 2 * count });
      world.spawn(Knight, Position.with(dice.pick(map.places())), Direction, Intent, pace);
    }
  },
});
