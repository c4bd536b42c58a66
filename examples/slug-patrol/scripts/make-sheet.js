// Writes sheet.png: one row of 12 x 12 pixel cells.
import { writeFile } from 'node:fs/promises';
import { encodePng } from '@tickloom/image';

const PALETTE = {
  '.': '00000000',
  ',': '0c140f55',
  g: '3f7141ff',
  G: '4d8549ff',
  h: '1d4029ff',
  H: '2b5a35ff',
  d: '11281bff',
  b: '7a5233ff',
  B: '4a3020ff',
  k: '17121aff',
  c: '86c95eff',
  C: 'd2f0a0ff',
  o: 'f0953fff',
  O: 'b85c2bff',
  y: 'ffd98aff',
  w: 'f7f7f2ff',
  s: 'b9d3deff',
  m: '8490a6ff',
};

// Grass (three), hedge (top, face), hole, cabbage, slug (two), shaker.
const CELLS = [
  'gggggggggggg gggggggggggg gggggggggggg hhhhhhhhhhhh hhhhhhhhhhhh ............ ............ ............ ............ ....smms....',
  'gggggggggggg gggggggggggg gggggggggggg hHHhhhhhHHhh hHHhhhhhHHhh ............ ....hhhh.... ............ ............ ...skskmm...',
  'ggGggggggggg gggggggggggg ggggggggGggg HHHHhhhhhdhh HHHHhhhhhdhh ....bbbb.... ..hhcCCchh.. ........k..k .......k..k. ...mmmmmm...',
  'gggggggggggg gggggGgGgggg gggggggggggg hddhhHHhhhhh hddhhHHhhhhh ..bbBBBBbb.. .hccCCcCcch. ........o..o .......o..o. ...s,,,,s...',
  'gggggggggggg ggggggGggggg gggggggggggg hhhhHHHHhhhh hhhhHHHHhhhh .bBBkkkkBBb. .hcCCcCCCch. .........oo. ........oo.. ..sw,,,,,s..',
  'ggggggggGggg gggggggggggg gggggggggggg hhhhhddhhHHh hhhhhddhhHHh .bBkkkkkkBb. hcGCcCCcCGch ........oyoo .....yy.oyo. ..swwwwwws..',
  'gggggggggggg gggggggggggg gggggggggggg hHHhhhhhHHHH hHHhhhhhHHHH .bBkkkkkkBb. hcGCcCCcCGch ....yyoooooo ....yoooooo. ..swwwwwws..',
  'gggggggggggg gggggggggggg ggGgGggggggg HHHHhhhhhddh hhhhhhhhhhhh .bbBkkkkBbb. hccGCccCGcch ..ooooOoooo. ...ooOooOoo. ..swwwwwss..',
  'gggggggggggg gGgggggggggg gggGgggggggg hddhhhHHhhhh dhdhhdhdhhdh ..bbbbbbbb.. hGccGGGGccGh ooOooOooOoo. ..oooooooooo ..swwwwsss..',
  'ggggGggggggg ggggggggggGg gggggggggggg hhhhhHHHHhhh dddhddddhddd ...,BBBB,... .hGccccccGh. OOOOOOOOOOO. .OOOOOOOOOO. ..sssssssm..',
  'gggggggggggg gggggggggggg gggggggggggg hhhhhhddhhhh dddddddddddd ............ .,hhGGGGhh,. .,,,,,,,,,,. ..,,,,,,,,,. .,,mmmmmm,,.',
  'gggggggggggg gggggggggggg gggggggggggg hhhhhhhhhhhh ,,,,,,,,,,,, ............ ..,,hhhh,,.. ............ ............ ..,,,,,,,,..',
];

const rows = CELLS.map((row) => row.replaceAll(' ', ''));
const data = Buffer.from(Array.from(rows.join(''), (pixel) => PALETTE[pixel]).join(''), 'hex');
const png = await encodePng({ width: rows[0].length, height: rows.length, data });
await writeFile(new URL('../src/view/sheet.png', import.meta.url), png);
