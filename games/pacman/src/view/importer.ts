import { messageOf } from '@tickloom/core';
import type { Imported, Importer } from '@tickloom/player';
import { MAP_ENDINGS } from '../maps/endings.ts';
import { CLASSIC } from '../maps/layouts/classic.ts';
import { fromLayout } from '../maps/maze.ts';
import { paintMaze } from '../maps/pixels.ts';
import { readMap, UnplayableMap } from '../maps/read-map.ts';

export const importer: Importer = {
  label: 'Your maps',
  help:
    'An image with one pixel a tile: black walls, white floor, yellow dots, magenta power-ups, cyan for Pacman, ' +
    'red for the ghosts and blue for solid dark. The left half is mirrored, and a gap in the border is a portal.',
  accept: MAP_ENDINGS.join(','),
  switches: { half: 'This is the left half only' },
  template: {
    name: 'pacman-map.png',
    async bytes(): Promise<Uint8Array> {
      const { encodePng } = await import('@tickloom/image');
      return encodePng(paintMaze(fromLayout(CLASSIC)));
    },
  },
  async read(bytes, { half }): Promise<Imported> {
    try {
      const { width, height, tiles, dots, powerUps, warnings } = await readMap(bytes, { half });
      const summary = `${width} x ${height} tiles, ${dots} dots, ${powerUps} power-ups`;
      return { content: { tiles }, summary, warnings, preview: paintMaze(tiles) };
    } catch (cause) {
      const error = messageOf(cause);
      const preview = cause instanceof UnplayableMap ? paintMaze(cause.tiles) : undefined;
      return { content: { error }, error, preview, summary: 'You can play the endless error map in its place.' };
    }
  },
};
