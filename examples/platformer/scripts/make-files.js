// Writes art/*.aseprite and levels/world.ldtk. It overwrites whatever has been edited in them since.
import { writeFileSync } from 'node:fs';
import { asepriteFile } from './art/aseprite.js';
import { BACKDROP_PALETTES, BACKDROPS } from './art/backdrops.js';
import { PALETTE, SPRITES } from './art/sprites.js';
import { TILE_PALETTES, tileSheet } from './art/tiles.js';
import { projectText } from './levels/project.js';

const write = (path, contents) => writeFileSync(new URL(`../${path}`, import.meta.url), contents);
const still = (palette, drawing) => asepriteFile(palette, { sheet: { frames: [drawing] } });

for (const [name, tags] of Object.entries(SPRITES)) write(`art/${name}.aseprite`, asepriteFile(PALETTE, tags));
for (const [look, palette] of Object.entries(TILE_PALETTES)) {
  write(`art/${look}-tiles.aseprite`, still(palette, tileSheet));
  write(`art/${look}-backdrop.aseprite`, still(BACKDROP_PALETTES[look], BACKDROPS[look]));
}
write('levels/world.ldtk', projectText);
