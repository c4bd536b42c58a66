import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Finds the one tarball of each package in a folder, by the names that packing gives them. Returns paths by package. */
export async function findTarballs(folder: string, packages: readonly string[]): Promise<Map<string, string>> {
  const files = await readdir(folder).catch((error: Error) => {
    throw new Error(`--packages must name a folder of tarballs, but "${folder}" cannot be listed (${error.message}).`);
  });
  return new Map(
    packages.map((name) => {
      const stem = name.replace('@', '').replace('/', '-');
      const found = files.filter((file) => new RegExp(`^${stem}-\\d[\\w.+-]*\\.tgz$`).test(file));
      if (found.length === 0) {
        throw new Error(`"${folder}" has no tarball of ${name}. Tickloom's "npm run pack" writes them all.`);
      }
      if (found.length > 1) {
        throw new Error(`"${folder}" has several tarballs of ${name}: ${found.join(', ')}. Keep one.`);
      }
      return [name, join(folder, found[0])];
    }),
  );
}
