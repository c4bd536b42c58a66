import { describe, expect, it } from 'vitest';
import { Grid, modulo } from './index.ts';
import { draw, flipRandomTile, seededRandom } from './maps.fixture.ts';

const digits = (grid: Grid) => draw(grid, (x, y) => String(grid.get(x, y)));

describe('Grid', () => {
  it('reads a picture, with or without a legend', () => {
    expect(digits(Grid.fromText(['..#', '#..']))).toEqual(['001', '100']);
    expect(digits(Grid.fromText(['~ '], { legend: { ' ': 0, '~': 7 } }))).toEqual(['70']);
    expect(Grid.fromText([])).toMatchObject({ width: 0, height: 0 });
  });

  it('says where a picture is wrong', () => {
    expect(() => Grid.fromText(['..', '...'])).toThrow(/Row 2 has 3 characters/);
    expect(() => Grid.fromText(['..', '.x'])).toThrow(/Row 2, column 2 holds "x"/);
  });

  it('blocks on every kind but 0, unless told otherwise', () => {
    const legend = { '.': 0, '#': 1, '~': 2 };
    expect(Grid.fromText(['.#~'], { legend }).places()).toEqual([{ x: 0, y: 0 }]);
    const wading = Grid.fromText(['.#~'], { legend, blocks: (tile) => tile === 1 });
    expect([0, 1, 2].map((x) => wading.isOpen(x, 0))).toEqual([true, false, true]);
  });

  it('has nothing beyond its edges, but is open there if it wraps', () => {
    const flat = Grid.fromText(['#.']);
    expect([flat.contains(2, 0), flat.get(-1, 0), flat.isOpen(-1, 0)]).toEqual([false, undefined, false]);
    const round = Grid.fromText(['#.'], { wrap: true });
    expect([round.isOpen(-1, 0), round.isOpen(2, 0), round.isOpen(5, -7)]).toEqual([true, false, true]);
  });

  it('fits a body where all of its tiles are open', () => {
    const grid = Grid.fromText(['...#', '....', '#...']);
    expect(draw(grid, (x, y) => (grid.fits(x, y, 2) ? '*' : '-'))).toEqual(['**--', '-**-', '----']);
  });

  it('lists places in reading order', () => {
    expect(Grid.fromText(['.#', '#.']).places((tile) => tile === 1)).toEqual([
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ]);
  });

  it('fills the part of a block that lies on it', () => {
    const grid = new Grid(3, 3);
    grid.fill(1);
    grid.fill(2, { x: -1, y: 1, width: 3, height: 9 });
    expect(digits(grid)).toEqual(['111', '221', '221']);
  });

  it('copies the tiles that it is reset to', () => {
    const grid = new Grid(1, 1);
    const tiles = Uint8Array.of(1, 2, 3, 4);
    grid.reset(2, 2, tiles);
    tiles.fill(0);
    expect(digits(grid)).toEqual(['12', '34']);
  });

  it('refuses bad sizes, places and tiles, and stays as it was', () => {
    const grid = Grid.fromText(['.#']);
    const { revision } = grid;
    expect(() => new Grid(4097, 1)).toThrow(/up to 4096, not 4097 x 1/);
    expect(() => grid.reset(1.5, 2)).toThrow(/whole numbers/);
    expect(() => grid.reset(2, 2, [0])).toThrow(/has 4 tiles, not 1/);
    expect(() => grid.reset(2, 1, [0, 256])).toThrow(/0 to 255, not 256/);
    expect(() => grid.set(2, 0, 1)).toThrow(/no tile at 2,0/);
    expect(() => grid.set(0.5, 0, 1)).toThrow(/no tile at 0.5,0/);
    expect(() => grid.set(0, 0, 256)).toThrow(/0 to 255, not 256/);
    expect([digits(grid), grid.revision]).toEqual([['01'], revision]);
  });

  it('raises its revision for each change, even one that undoes the last, and for nothing else', () => {
    const grid = new Grid(2, 1);
    const start = grid.revision;
    grid.set(0, 0, 0);
    grid.reset(2, 1, [0, 0]);
    expect(grid.revision).toBe(start);
    grid.set(0, 0, 1);
    const edited = grid.revision;
    grid.reset(2, 1, [0, 0]);
    expect(edited).toBeGreaterThan(start);
    expect(grid.revision).toBeGreaterThan(edited);
  });

  it('lists enough edits to mend a copy, or says that it cannot', () => {
    const random = seededRandom(1);
    const grid = new Grid(30, 20);
    for (const count of [0, 1, 100, 256, 200, 7]) {
      const { revision } = grid;
      const copy = [...grid.tiles];
      for (let edit = 0; edit < count; edit++) flipRandomTile(random, grid);
      const edits = grid.editsSince(revision);
      expect(edits).toHaveLength(count);
      for (const index of edits ?? []) copy[index] = grid.tiles[index];
      expect(copy).toEqual([...grid.tiles]);
    }
    expect(grid.editsSince(grid.revision - 257)).toBeUndefined();
    const beforeResize = grid.revision;
    grid.reset(20, 30);
    expect(grid.editsSince(beforeResize)).toBeUndefined();
    expect(grid.editsSince(grid.revision)).toEqual([]);
  });
});

describe('modulo', () => {
  it('wraps negative numbers too', () => {
    expect([-6, -5, -1, 0, 4.5, 5].map((value) => modulo(value, 5))).toEqual([4, 0, 4, 0, 4.5, 0]);
  });
});
