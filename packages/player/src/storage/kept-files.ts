import * as v from 'valibot';
import type { Database } from './database.ts';

const keptFile = v.object({
  version: v.number(),
  name: v.string(),
  bytes: v.instance(Uint8Array),
  switches: v.record(v.string(), v.boolean()),
});

/** A file that a user imported, as they gave it, so that a later importer can read it afresh. */
export interface KeptFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly switches: Readonly<Record<string, boolean>>;
}

/** One game's imported files, by name. */
export class KeptFiles {
  readonly #database: Database;
  readonly #path: string;

  constructor(database: Database, gameId: string) {
    this.#database = database;
    this.#path = `file/${gameId}`;
  }

  async list(): Promise<KeptFile[]> {
    return (await this.#database.list(this.#path)).flatMap(([, stored]) => (v.is(keptFile, stored) ? [stored] : []));
  }

  /** Another file of the same name stays, and this one gets a number. */
  async keep(file: KeptFile): Promise<void> {
    const others = (await this.list()).filter(({ bytes }) => indexedDB.cmp(bytes, file.bytes) !== 0);
    const isTaken = (candidate: string): boolean => others.some(({ name }) => name === candidate);
    let { name } = file;
    for (let number = 2; isTaken(name); number++) name = `${file.name} (${number})`;
    await this.#database.transact('readwrite', async (store) => {
      store.put({ version: 1, ...file, name }, `${this.#path}/${name}`);
    });
  }

  remove(name: string): Promise<void> {
    return this.#database.transact('readwrite', async (store) => void store.delete(`${this.#path}/${name}`));
  }
}
