import { unknownFormat } from '../files/fault.ts';
import { parseJson, syntaxOf } from '../files/text.ts';

/** Any of Tiled's files, in the shape of its JSON formats. A file of either syntax may refer to one of the other. */
export async function parseDocument(bytes: Uint8Array, kind: 'map' | 'tileset' | 'template'): Promise<unknown> {
  const syntax = syntaxOf(bytes);
  if (syntax === 'json') return parseJson(bytes);
  if (syntax !== 'xml') throw unknownFormat(`a Tiled ${kind}`);
  const { fromXml } = await import('./xml.ts');
  return fromXml(bytes, kind);
}
