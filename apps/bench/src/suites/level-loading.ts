import { deflateSync } from 'node:zlib';
import { readLevels } from '@tickloom/assets';
import { median } from '../harness/statistics.ts';
import type { Suite, Trial } from '../harness/suite.ts';
import { limit } from '../harness/targets.ts';

const HEIGHT = 256;
const SMALL_WIDTH = 128;
const LAYERS = 4;
const TILE = 16;
const COLUMNS = 20;
const CELLS_AN_OBJECT = 256;
const WARM_UP_PASSES = 2;

/** Each case's file, for a map of some width. */
const CASES: Readonly<Record<string, (width: number) => string>> = {
  'TMX, CSV': (width) => tmx(width, (gids) => `<data encoding="csv">${gids.join()}</data>`),
  'TMX, zlib': (width) =>
    tmx(width, (gids) => `<data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>`),
  LDtk: ldtk,
};

/** Both sizes are read from memory, in turns, in one process. */
export const suite: Suite = {
  title: 'Loading ten times the map',
  metrics: { growth: 'x', 'large map': 'ms' },
  cases: () => Object.keys(CASES),
  contenders: {
    async tickloom(caseName, { quick }): Promise<Trial> {
      const [small, large] = [1, 10].map((scale) => new TextEncoder().encode(CASES[caseName](SMALL_WIDTH * scale)));
      const passes: { small: number; large: number }[] = [];
      while (passes.length < WARM_UP_PASSES + (quick ? 1 : 7)) {
        // Ten small maps leave as much garbage as a large one, so both sizes pay alike for collecting it.
        passes.push({ small: await timeReading(small, 10), large: await timeReading(large, 1) });
      }
      const timeOf = (size: 'small' | 'large'): number =>
        median(passes.slice(WARM_UP_PASSES).map((pass) => pass[size]));
      return { figures: { growth: timeOf('large') / timeOf('small'), 'large map': timeOf('large') } };
    },
  },
  targets: [limit({ metric: 'growth', atMost: 12 })],
};

/** The mean, in milliseconds. */
async function timeReading(bytes: Uint8Array, times: number): Promise<number> {
  const start = performance.now();
  for (let time = 0; time < times; time++) await readLevels('map', async () => bytes);
  return (performance.now() - start) / times;
}

/** Every tile of the tileset, scattered, with a third of the cells empty. */
function gidsOf(width: number): Uint32Array {
  return Uint32Array.from({ length: width * HEIGHT }, (_, at) => (at % 3 ? 1 + ((at * 7919) % COLUMNS ** 2) : 0));
}

function placesOf(width: number): [number, number][] {
  return Array.from({ length: (width * HEIGHT) / CELLS_AN_OBJECT }, (_, at) => [(at % width) * TILE, TILE]);
}

function tmx(width: number, encode: (gids: Uint32Array) => string): string {
  const size = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const objects = placesOf(width).map(([x, y], at) => `<object id="${at + 1}" type="Coin" gid="1" x="${x}" y="${y}"/>`);
  return `<map orientation="orthogonal" width="${width}" height="${HEIGHT}" ${size}>
    <tileset firstgid="1" ${size} columns="${COLUMNS}" tilecount="${COLUMNS ** 2}"><image source="tiles.png"/></tileset>
    ${`<layer>${encode(gidsOf(width))}</layer>`.repeat(LAYERS)}
    <objectgroup>${objects.join('')}</objectgroup>
  </map>`;
}

function ldtk(width: number): string {
  const gids = [...gidsOf(width)];
  const pixelsOf = (at: number, columns: number): number[] => [(at % columns) * TILE, Math.floor(at / columns) * TILE];
  const grid = {
    __cWid: width,
    __cHei: HEIGHT,
    __gridSize: TILE,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
  };
  const coin = { __identifier: 'Coin', __pivot: [0, 0], defUid: 3, width: TILE, height: TILE };
  const entityInstances = placesOf(width).map((px, at) => ({ ...coin, iid: String(at), px }));
  const walls = {
    __tilesetDefUid: 4,
    intGridCsv: gids.map(Math.sign),
    autoLayerTiles: gids.flatMap((gid, at) =>
      gid ? { px: pixelsOf(at, width), src: pixelsOf(gid - 1, COLUMNS), f: 0, t: gid - 1 } : [],
    ),
  };
  const layerInstances = [
    { ...grid, __identifier: 'Things', __type: 'Entities', layerDefUid: 2, entityInstances },
    { ...grid, __identifier: 'Walls', __type: 'IntGrid', layerDefUid: 1, ...walls },
  ];
  const defs = {
    layers: [
      { uid: 1, __type: 'IntGrid', gridSize: TILE, intGridValues: [{ value: 1, color: '#000000' }] },
      { uid: 2, __type: 'Entities', gridSize: TILE },
    ],
    entities: [{ uid: 3 }],
    tilesets: [
      {
        uid: 4,
        identifier: 'Tiles',
        relPath: 'tiles.png',
        __cWid: COLUMNS,
        tileGridSize: TILE,
        spacing: 0,
        padding: 0,
      },
    ],
  };
  const level = { identifier: 'One', iid: 'one', worldX: 0, worldY: 0, pxWid: width * TILE, pxHei: HEIGHT * TILE };
  return JSON.stringify({ defaultGridSize: TILE, defs, levels: [{ ...level, layerInstances }] });
}
