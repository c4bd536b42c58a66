import type { Importer } from '../view/importer.ts';

/** The importer that accepts a file's ending or its type. Failing that, the first one gets to try. */
export function importerFor(file: File, importers: readonly Importer[]): Importer | undefined {
  const types = [file.type, file.type.replace(/\/.*/, '/*')];
  const fits = (kind: string): boolean =>
    kind.startsWith('.') ? file.name.toLowerCase().endsWith(kind) : types.includes(kind);
  return (
    importers.find(({ accept }) =>
      accept
        .toLowerCase()
        .match(/[^,\s]+/g)
        ?.some(fits),
    ) ?? importers.at(0)
  );
}
