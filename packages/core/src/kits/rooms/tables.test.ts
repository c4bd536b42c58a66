import { describe, expect, it } from 'vitest';
import { distancesTo, levelContent, Position } from '../../index.ts';
import { grid, object, plan, Thing, tour } from './rooms.fixture.ts';

describe('tiles', () => {
  it('come from the top layer that has a kind, by class or by a function', () => {
    const level = plan('moor', ['....'], [], { grids: [grid(['#~~.']), grid(['*#..'])] });
    expect([...tour([level]).world.map.tiles]).toEqual([1, 1, 2, 0]);
    const tiles = ({ properties }) => (properties.cost ? 7 : undefined);
    expect([...tour([level], { tiles }).world.map.tiles]).toEqual([0, 7, 7, 0]);
  });

  it('give paths their cost', () => {
    const { world, kit } = tour([plan('moor', ['.~.', '...'])]);
    const costs = [{}, { cost: kit.cost }].map((options) => distancesTo(world, { x: 2, y: 0 }, options).at(0, 0));
    expect(costs).toEqual([2, 4]);
  });

  it.each([
    [{ '?': ['Lava', {}] }, 'The tile "Lava" at 1,1 on "Ground" in "pit" has a class that "tiles" lacks. It has: Wall'],
    [{ '?': ['Mud', { cost: 2 }] }, 'costs 2, but another of kind 2 costs 5'],
    [{ '?': ['Mud', { cost: '5' }] }, 'has the cost "5", but a cost is a whole number'],
    [{ '?': ['', { cost: 2 }] }, 'has a cost, but "tiles" gives it no kind'],
  ])('that the game cannot use are named before any level is played', (cells, message) => {
    const pit = plan('pit', ['..', '..'], [], { grids: [grid(['..', '.?'], cells)] });
    expect(() => tour([plan('moor', ['~']), pit])).toThrow(message);
  });
});

describe('an object', () => {
  function read(properties, reader, options = {}) {
    const line = object('line', '', 0, 0, {}, { points: [{ x: 1, y: 2 }] });
    let result = null;
    const Sign = (sign) => {
      result = reader(sign);
      return [];
    };
    tour([plan('yard', ['.'], [object('sign', 'Sign', 2.25, 1, properties), line])], { objects: { Sign }, ...options });
    return result;
  }

  it('has typed properties, with fallbacks for those left empty', () => {
    const properties = { size: 2, says: null, lit: true, wood: 'oak' };
    const reader = (sign) => [
      sign.number('size'),
      sign.text('says', '?'),
      sign.flag('lit'),
      sign.oneOf('wood', ['oak']),
    ];
    expect(read(properties, reader)).toEqual([2, '?', true, 'oak']);
  });

  it('is measured in units, and snaps to a tile if the game asks', () => {
    const properties = { one: { x: 3, y: 0 }, many: [{ x: 0.75, y: 0 }], line: { level: 'yard', object: 'line' } };
    const reader = (sign) => [
      sign.x,
      sign.width,
      ['one', 'many', 'line', 'none'].flatMap(sign.points).map(({ x }) => x),
    ];
    const game = { map: { unitsPerTile: 16 } };
    expect(read(properties, reader, { game })).toEqual([36, 16, [48, 12, 16]]);
    expect(read(properties, reader, { game, snap: true })).toEqual([32, 16, [48, 16, 16]]);
  });

  it.each([
    [(sign) => sign.number('size'), 'The Sign at 2,1 in "yard" needs a number as "size", but has "big".'],
    [(sign) => sign.text('constructor'), 'needs text as "constructor", but has none'],
    [(sign) => sign.oneOf('size', ['S', 'L']), 'needs one of S, L as "size"'],
    [(sign) => sign.points('size'), 'needs points as "size"'],
    [(sign) => sign.reference('far'), 'has a "far" that refers to no object in its own level'],
  ])('with a wrong property is named with its place', (reader, message) => {
    expect(() => read({ size: 'big', far: { level: 'moor', object: 'line' } }, reader)).toThrow(message);
  });

  it('of an unknown class is named before any level is played', () => {
    const levels = [plan('yard', ['.']), plan('pit', ['.'], [object('', 'Dragon', 4, 7)])];
    expect(() => tour(levels)).toThrow('The Dragon at 4,7 in "pit" has a class that "objects" lacks. It has: Hero,');
  });
});

describe('levels as content', () => {
  const options = { start: 'mine', game: { content: levelContent } };
  const levels = (world) => world.content(levelContent);
  const mine = plan('mine', ['.#'], [object('ore', 'Thing', 1, 0, { gold: 4 })]);

  it('are played', () => {
    const { world } = tour(levels, { ...options, content: [mine] });
    expect([world.get(1, Thing).gold, world.get(1, Position).x, ...world.map.tiles]).toEqual([4, 1, 0, 1]);
  });

  it.each([
    [[{ ...mine, width: 0 }], 'At 0.width'],
    [[{ ...mine, grids: [{ ...mine.grids[0], cells: [] }] }], 'The cells must fill the grid'],
    [[mine, mine], 'Two levels are named "mine"'],
    ['mine', 'It must be a list of levels'],
  ])('are checked', (content, message) => {
    expect(() => tour(levels, { ...options, content })).toThrow(message);
  });
});
