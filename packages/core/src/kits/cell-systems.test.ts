import { EIGHT_WAYS, WAYS } from '@tickloom/grid';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  anyWay,
  Collider,
  collision,
  Direction,
  defineComponent,
  defineResource,
  defineSystem,
  distancesTo,
  drawText,
  field,
  Intent,
  Lifetime,
  lifetimes,
  locate,
  movement,
  PathFollower,
  Position,
  pathfind,
  randomWalk,
  tileOf,
  timers,
  Walker,
} from '../index.ts';
import { idle, sandbox } from '../sandbox.fixture.ts';

const Named = defineComponent('Named', { letter: field.json('') });

/** Each letter of the picture is a body, spawned in alphabetical order with the parts that `partsOf` gives it. */
function scene(picture, systems, partsOf = {}, definition = {}) {
  const bodies = picture
    .flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })))
    .filter(({ letter }) => /[a-z]/.test(letter));
  return sandbox({
    picture,
    systems,
    uses: [Named, Direction, Intent, Collider, Position],
    setup(world) {
      for (const { letter, x, y } of bodies.sort((a, b) => a.letter.localeCompare(b.letter))) {
        world.spawn(
          Named.with({ letter }),
          Position.with({ x, y }),
          Direction,
          Intent,
          Collider,
          ...(partsOf[letter] ?? []),
        );
      }
    },
    text: (world) =>
      drawText(
        world.map,
        (tile) => '.#'[tile],
        world.query(Named).map((body) => [tileOf(world, body), world.get(body, Named).letter]),
      ),
    ...definition,
  });
}
const going = (x, y = 0) => [Intent.with({ x, y })];
const after = (sim, ticks) => [idle(sim, ticks), sim.text().split('\n')][1];
const moving = [collision(), movement()];

describe('collision on cells', () => {
  it('gives a contested cell to the lower id, and records whom the other hit', () => {
    const sim = scene(['b.a'], moving, { a: going(-1), b: going(1) });
    expect(after(sim, 1)).toEqual(['ba.']);
    expect(sim.world.get(2, Collider).hit).toBe(1);
  });

  it('frees a cell only for those who are resolved after its owner', () => {
    expect(after(scene(['ba.'], moving, { a: going(1), b: going(1) }), 1)).toEqual(['.ba']);
    expect(after(scene(['ab.'], moving, { a: going(1), b: going(1) }), 1)).toEqual(['a.b']);
  });

  it('stops a long move at the first wall, and records its side', () => {
    const sim = scene(['a..#....'], moving, { a: going(50) });
    expect(after(sim, 1)).toEqual(['..a#....']);
    expect(sim.world.get(1, Collider)).toMatchObject({ hitX: 1, hitY: 0, hit: undefined });
  });

  it('never cuts a corner', () => {
    expect(after(scene(['a#', '..'], moving, { a: going(1, 1) }), 1)).toEqual(['a#', '..']);
  });

  it('asks the rule who blocks whom', () => {
    const systems = [collision({ blocks: (_, __, other) => other === 3 }), movement()];
    expect(after(scene(['ab.c'], systems, { a: going(3) }), 1)).toEqual(['.bac']);
  });

  it('lets nobody claim a cell that another has reached through the edge', () => {
    const sim = scene(['.b......a'], moving, { a: going(1), b: going(-1) }, { map: { wrap: true } });
    expect(after(sim, 1)).toEqual(['ab.......']);
  });

  it('keeps a crowd of walkers on open cells of their own', () => {
    const walkers = Object.fromEntries([...'abcdefgh'].map((letter) => [letter, [Walker]]));
    const property = fc.property(fc.nat(40), fc.boolean(), (ticks, wrap) => {
      const systems = [randomWalk({ walk: anyWay(EIGHT_WAYS) }), ...moving];
      const text = after(scene(['abc.#', '.#de.', 'fg.h.'], systems, walkers, { map: { wrap } }), ticks).join('');
      expect([...text].sort().join('')).toBe('##.....abcdefgh');
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

it('a walker decides once a period, after its wait', () => {
  const sim = scene(['a.....'], [randomWalk({ walk: anyWay([WAYS.right]) }), movement()], {
    a: [Walker.with({ period: 3, wait: 1 })],
  });
  expect(Array.from({ length: 6 }, () => after(sim, 1)[0].indexOf('a'))).toEqual([0, 1, 1, 1, 2, 2]);
});

describe('pathfind', () => {
  const chasing = [pathfind(), movement()];

  it('takes a shortest way to an entity, the first of up, left, down and right on a tie', () => {
    const sim = scene(['...', 'b#a', '...'], chasing, { b: [PathFollower.with({ target: 1 })] });
    expect(after(sim, 2)).toEqual(['.b.', '.#a', '...']);
    expect(after(sim, 9)).toEqual(['...', '.#b', '...']);
  });

  it('goes through an edge that wraps', () => {
    const sim = scene(['a....'], chasing, { a: [PathFollower.with({ x: 3 })] }, { map: { wrap: true } });
    expect(after(sim, 1)).toEqual(['....a']);
  });

  it('follows the map as it is now, also after a rewind and another edit', () => {
    const dig = defineSystem(
      'dig',
      (world) => world.tick === 2 && world.map.set(1, world.input({}).has('go') ? 0 : 2, 0),
    );
    const sim = scene(['.#.', 'a#.', '.#.'], [dig, ...chasing], { a: [PathFollower.with({ x: 2, y: 1 })] });
    expect(after(sim, 1)).toEqual(['.#.', 'a#.', '.#.']);
    const saved = sim.snapshot();
    expect(after(sim, 1)).toEqual(['.#.', '.#.', 'a..']);
    sim.restore(saved);
    sim.step(['go']);
    expect(after(sim, 0)).toEqual(['a..', '.#.', '.#.']);
  });

  it('shares one field for each target, and stays right past the number that it keeps', () => {
    const { world } = scene(['.'.repeat(50)], []);
    expect(distancesTo(world, { x: 1, y: 0 })).toBe(distancesTo(world, { x: 1, y: 0 }));
    const targets = Array.from({ length: 100 }, (_, index) => index % 50);
    expect(targets.map((x) => distancesTo(world, { x, y: 0 }).at(0, 0))).toEqual(targets);
  });
});

it('locate finds those within reach, and those that overlap, in id order', () => {
  const { world } = scene(['d.b..', '.a...', '..c.e'], [], { a: [Collider.with({ size: 2 })] });
  expect(locate(world).within({ x: 2, y: 1 }, 1)).toEqual([1, 2, 3]);
  expect([1, 3, 5].map((body) => locate(world).overlapping(body))).toEqual([[3], [1], []]);
});

it('timers count down to 0, and lifetimes despawn', () => {
  const Fuse = defineComponent('Fuse', { left: field.timer(2), length: 2 });
  const Round = defineResource('Round', { left: field.timer(5) });
  const sim = scene(['ab'], [timers(Fuse, Round), lifetimes()], { a: [Fuse], b: [Lifetime.with({ ticks: 3 })] });
  expect([after(sim, 2), after(sim, 1)]).toEqual([['ab'], ['a.']]);
  expect([{ ...sim.world.get(1, Fuse) }, sim.world.resource(Round).left]).toEqual([{ left: 0, length: 2 }, 2]);
});
