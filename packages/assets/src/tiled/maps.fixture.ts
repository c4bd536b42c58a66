import { type Folder, loadFrom } from '../files.fixture.ts';
import { type Level, type LevelOptions, readLevels } from '../index.ts';

/** 8 tiles of 16 pixels, in 4 columns. Tile 1 is a wall. */
export function tsx(body = '', attributes = '', image = 'tiles.png'): string {
  return `<tileset name="ground" tilewidth="16" tileheight="16" tilecount="8" columns="4" ${attributes}>
 <image source="${image}" width="64" height="32"/>
 <tile id="1" type="wall"><properties><property name="cost" type="int" value="3"/></properties></tile>
 ${body}
</tileset>`;
}

/** A map of 3 x 2 tiles of 16 pixels. */
export function tmx(body: string, attributes = '', tileset = 'ground.tsx'): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${attributes}>
 <tileset firstgid="1" source="${tileset}"/>
 ${body}
</map>`;
}

export function csvLayer(gids: readonly number[], attributes = ''): string {
  return `<layer name="Ground" width="3" height="2" ${attributes}><data encoding="csv">\n${gids.join(',\n')}\n</data></layer>`;
}

/** Reads a map as maps/town.tmx, beside the usual tileset. */
export async function read(map: Folder[string], others: Folder = {}, options?: LevelOptions): Promise<Level> {
  const load = loadFrom({ 'maps/town.tmx': map, 'maps/ground.tsx': tsx(), ...others });
  return (await readLevels('maps/town.tmx', load, options))[0];
}
