import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPathfinder } from '@tickloom/grid';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadJourneys, loadMap, mapNames } from './index.ts';

const MAP = 'type octile\nheight 2\nwidth 4\nmap\n..G.\n@TS.\n';

function folderWith(files: Record<string, string>) {
  const maps = mkdtempSync(join(tmpdir(), 'maps-'));
  onTestFinished(() => rmSync(maps, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(maps, name), text);
  return { quick: true, maps };
}

describe('a folder of Moving AI maps', () => {
  it('reads the same however the file was saved', () => {
    const settings = folderWith({
      'a.map': MAP,
      'b.map': `\ufeff${MAP.replaceAll('\n', '\r\n')}\r\n`,
      'notes.txt': '',
    });
    expect(mapNames(settings)).toEqual(['a', 'b']);
    for (const name of ['a', 'b']) expect([...loadMap(name, settings).tiles]).toEqual([0, 0, 0, 0, 1, 1, 0, 0]);
  });

  it('samples the scenarios evenly', () => {
    const lines = [0, 1, 2, 3].map((x) => `0\tmy maps/a.map\t4\t2\t0\t0\t${x}\t0\t${x}`);
    const settings = folderWith({ 'a.map': MAP, 'a.map.scen': ['version 1', ...lines].join('\n') });
    expect(loadJourneys('a', settings, 2).journeys.map(({ to }) => to.x)).toEqual([1, 3]);
    expect(loadJourneys('a', settings, 99).journeys).toHaveLength(4);
  });

  it('names the file and the fault', () => {
    const settings = folderWith({
      'cut.map': MAP.slice(0, -5),
      'a.map': MAP,
      'a.map.scen': 'version 1\n0 a.map 4 2 0 0 0 1 1',
    });
    expect(() => loadMap('cut', settings)).toThrow(/cut\.map.*"height 2".*height of 1/);
    expect(() => loadJourneys('a', settings, 1)).toThrow(/a\.map\.scen.*two open tiles/);
    expect(() => mapNames(folderWith({}))).toThrow('no .map files');
  });
});

it.each(mapNames({ quick: true }))('generates %s with journeys that can be made', (name) => {
  const { grid, journeys } = loadJourneys(name, { quick: true }, 5);
  const pathfinder = createPathfinder(grid);
  expect(journeys.filter(({ from, to }) => pathfinder.find(from, to))).toHaveLength(5);
});
