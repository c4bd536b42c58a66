import { describe, expect, it } from 'vitest';
import { DistanceField, fieldOfView, Grid, shadowLight, softShadowLight } from '../index.ts';
import { draw, randomTile, scatteredGrid, seededRandom } from '../maps.fixture.ts';
import { picture, shine } from './light.fixture.ts';

const ROOM = ['.......', '.#####.', '.#...#.', '.#...#.', '.#####.', '.......'];

describe('shadowLight', () => {
  it('lights the walls of a sealed room and nothing beyond', () => {
    expect(picture(shadowLight(Grid.fromText(ROOM)), { x: 2, y: 2, reach: 9 })).toEqual([
      '       ',
      ' 88876 ',
      ' 89876 ',
      ' 88876 ',
      ' 77765 ',
      '       ',
    ]);
  });

  it('falls on just the tiles in view, on random maps', () => {
    const random = seededRandom(5);
    for (let round = 0; round < 100; round++) {
      const grid = scatteredGrid(random);
      const from = randomTile(random, grid);
      const map = shine(shadowLight(grid), { ...from, reach: 5.5 });
      const view = fieldOfView(grid, from, 5.5);
      expect(draw(grid, (x, y) => (map.at(x, y) > 0 ? '*' : ' '))).toEqual(
        draw(grid, (x, y) => (view.has(x, y) ? '*' : ' ')),
      );
    }
  });
});

describe('softShadowLight', () => {
  it('leaves a widening shadow behind a pillar', () => {
    const grid = new Grid(9, 5);
    grid.set(2, 2, 1);
    const map = shine(softShadowLight(grid, { resolution: 9 }), { x: 0, y: 2, reach: 200 });
    expect(draw(grid, (x, y) => (map.at(x, y) > 0.45 ? '*' : ' '))).toEqual([
      '*******  ',
      '****     ',
      '***      ',
      '****     ',
      '*******  ',
    ]);
  });

  it('lights the face of a wall, and fades through it', () => {
    const map = shine(softShadowLight(Grid.fromText(['..##.'])), { x: 0, y: 0, reach: 200 });
    expect([1.55, 2.05, 2.45, 4].map((x) => Math.round(map.at(x, 0) * 10))).toEqual([10, 4, 0, 0]);
  });

  it('shines out of an opaque tile that holds the light', () => {
    expect(picture(softShadowLight(Grid.fromText(['..#..']), { resolution: 5 }), { x: 2, y: 0, reach: 3 })).toEqual([
      '36963',
    ]);
  });

  it('lights no floor that is walled off, wherever it is and at any resolution', () => {
    const random = seededRandom(9);
    for (let round = 0; round < 300; round++) {
      const grid = scatteredGrid(random, { maxSide: 8, maxWalls: 0.7 });
      const from = randomTile(random, grid);
      grid.set(from.x, from.y, 0);
      const light = { x: from.x + random() - 0.5, y: from.y + random() - 0.5, reach: 12 };
      const map = shine(softShadowLight(grid, { resolution: 1 + (round % 9) }), light);
      const walks = new DistanceField(grid).aim([from]);
      const sealed = grid.places().filter(({ x, y }) => !Number.isFinite(walks.at(x, y)));
      const corners = sealed.flatMap(({ x, y }) =>
        [-0.49, 0.49].flatMap((d) => [map.at(x + d, y + d), map.at(x + d, y - d)]),
      );
      expect(corners.filter((level) => level !== 0)).toEqual([]);
      expect(map.at(light.x, light.y)).toBeGreaterThan(0.9);
    }
  });

  it('turns its shadows gradually as it moves', () => {
    const grid = new Grid(6, 7);
    grid.set(2, 3, 1);
    const caster = softShadowLight(grid);
    const levels = Array.from({ length: 300 }, (_, step) => shine(caster, { x: 0, y: step / 100, reach: 99 }).at(4, 3));
    expect([levels[0] > 0.9, levels[299]]).toEqual([true, 0]);
    expect(Math.max(...levels.slice(1).map((level, step) => Math.abs(level - levels[step])))).toBeLessThan(0.03);
  });
});
