/** The ids of the modules that the plugin makes. With any other query, such as `?url` or `?raw`, a file is Vite's. */
export const IMPORTED = /\.(tmx|tmj|world|ldtk|aseprite|ase)$|\.json\?(level|levels|sprite)$/i;

/** An imported file, and what its default export is. `client.d.ts` says the same to TypeScript. */
export interface Import {
  readonly file: string;
  readonly kind: 'level' | 'levels' | 'sprite';
}

/** Takes apart an id that `IMPORTED` matches. */
export function parseImport(id: string): Import {
  const file = id.replace(/\?\w+$/, '');
  if (/(\.aseprite|\.ase|\?sprite)$/i.test(id)) return { file, kind: 'sprite' };
  return { file, kind: /(\.tmx|\.tmj|\?level)$/i.test(id) ? 'level' : 'levels' };
}
