import type { Level } from '../data/level.ts';
import type { Picture } from '../data/picture.ts';
import type { Sprite } from '../data/sprite.ts';
import { relativePath } from '../files/paths.ts';

const quote = JSON.stringify;

/** A module whose default export is the data read from `file`. Vite serves or bundles the pictures that it imports. */
export function moduleCode(data: Sprite | Level | Level[], file: string): string {
  const declarations: string[] = [];
  /** By url, so that levels which share a picture share its one copy. */
  const variables = new Map<string, string>();

  function pictureCode({ path, url }: Picture): string {
    const relative = relativePath(file, path);
    let variable = variables.get(url);
    if (variable === undefined) {
      variable = `url${variables.size}`;
      variables.set(url, variable);
      declarations.push(
        url === path ? `import ${variable} from ${quote(path)};` : `const ${variable} = ${quote(url)};`,
      );
    }
    return `{ path: ${quote(relative)}, url: ${variable} }`;
  }

  // Engines parse JSON faster than a literal, and it keeps a property named __proto__ as data.
  const assetCode = ({ pictures, ...rest }: Sprite | Level): string =>
    `{ ...JSON.parse(${quote(quote(rest))}), pictures: [${pictures.map(pictureCode).join(', ')}] }`;

  const value = Array.isArray(data) ? `[${data.map(assetCode).join(', ')}]` : assetCode(data);
  return [...declarations, `export default ${value};`].join('\n');
}
