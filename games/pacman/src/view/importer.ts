import { messageOf } from '@tickloom/core';
import type { Imported, Importer } from '@tickloom/player';
import { MAP_ENDINGS } from '../maps/endings.ts';
import { paintMaze } from '../maps/pixels.ts';
import { readMap, UnplayableMap } from '../maps/read-map.ts';

export const importer: Importer = {
  label: 'Your maps',
  help:
    'An image with a pixel or a square for each tile: black walls, white floor, yellow dots, magenta power-ups, cyan for Pacman, ' +
    'red for the ghosts and blue for solid dark. The left half is mirrored, and a gap in the border is a portal.',
  accept: MAP_ENDINGS.join(','),
  switches: { half: 'This is the left half only', pixelPerTile: 'Each pixel is one tile' },
  template: {
    name: 'pacman-map.png',
    async bytes(): Promise<Uint8Array> {
      const [{ encodePng }, { paintTemplate }] = await Promise.all([
        import('@tickloom/image'),
        import('../maps/template.ts'),
      ]);
      return encodePng(paintTemplate());
    },
  },
  async read(bytes, { half, pixelPerTile }): Promise<Imported> {
    try {
      const { width, height, tiles, dots, powerUps, warnings } = await readMap(bytes, { half, pixelPerTile });
      const summary = `${width} x ${height} tiles, ${dots} dots, ${powerUps} power-ups`;
      return { content: { tiles }, summary, warnings, preview: paintMaze(tiles) };
    } catch (cause) {
      const error = messageOf(cause);
      const preview = cause instanceof UnplayableMap ? paintMaze(cause.tiles) : undefined;
      return { content: { error }, error, preview, summary: 'You can play the endless error map in its place.' };
    }
  },
};
