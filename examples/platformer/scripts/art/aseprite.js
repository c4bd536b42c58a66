// Writes indexed Aseprite files of one layer, by the layout in the format's specification.
import { deflateSync } from 'node:zlib';

const word = (value) => [value & 255, (value >> 8) & 255];
const dword = (value) => [...word(value), ...word(value >> 16)];
const zeros = (count) => new Array(count).fill(0);
const text = (value) => [...word(value.length), ...Buffer.from(value)];
const sized = (body) => dword(body.length + 4).concat(body);
const chunk = (type, ...parts) => sized([...word(type), ...parts.flat()]);

const layer = () => chunk(0x2004, [3, 0, 0, 0, 0, 0].flatMap(word), [255], zeros(3), text('Art'));

function paletteChunk(colours) {
  const entries = colours.map((colour) => [...word(0), ...Buffer.from(colour.slice(1).padEnd(8, 'f'), 'hex')]);
  return chunk(0x2019, [colours.length, 0, colours.length - 1].flatMap(dword), zeros(8), ...entries);
}

function tagsChunk(tags) {
  let from = 0;
  const entries = tags.map(([name, { frames, repeat = 0 }]) => {
    const range = [from, from + frames.length - 1];
    from += frames.length;
    return [...range.flatMap(word), 0, ...word(repeat), ...zeros(10), ...text(name)];
  });
  return chunk(0x2018, word(tags.length), zeros(8), ...entries);
}

function cel(rows, characters) {
  const pixels = Uint8Array.from(rows.join(''), (character) => {
    if (!characters.includes(character)) throw new RangeError(`The palette has no "${character}".`);
    return characters.indexOf(character);
  });
  const size = [rows[0].length, rows.length].flatMap(word);
  return chunk(0x2005, zeros(6), [255], word(2), zeros(7), size, [...deflateSync(pixels)]);
}

/** `animations` has, by tag, `frames` as rows of the palette's characters, their `milliseconds` and any `repeat`. */
export function asepriteFile(palette, animations) {
  const characters = ['.', ...Object.keys(palette)];
  const tags = Object.entries(animations);
  const all = tags.flatMap(([, { frames, milliseconds = 100 }]) => frames.map((rows) => ({ rows, milliseconds })));
  const opening = [paletteChunk(['#00000000', ...Object.values(palette)]), layer(), tagsChunk(tags)];
  const frames = all.flatMap(({ rows, milliseconds }, index) => {
    const chunks = [...(index === 0 ? opening : []), cel(rows, characters)];
    const head = [...[0xf1fa, chunks.length, milliseconds, 0].flatMap(word), ...dword(chunks.length)];
    return sized(head.concat(...chunks));
  });
  const [{ rows }] = all;
  const header = [
    ...[0xa5e0, all.length, rows[0].length, rows.length, 8].flatMap(word),
    ...[...dword(1), ...word(100), ...zeros(12), ...word(characters.length), 1, 1],
    ...[0, 0, 16, 16].flatMap(word),
  ];
  return Uint8Array.from(sized(header.concat(zeros(124 - header.length), frames)));
}
