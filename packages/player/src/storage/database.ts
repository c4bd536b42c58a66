import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** One IndexedDB store, whose keys are paths such as `slot/pacman/<id>`. */
export class Database {
  readonly #use: UseStore = createStore('tickloom', 'shelf');
  #connection: IDBDatabase | undefined;

  /** Runs requests in one transaction, and resolves once all of it is on record or rejects with none of it done. */
  async transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    return this.#use(mode, async (store) => {
      this.#connection = store.transaction.db;
      const attempt = work(store).catch((error: unknown) => {
        // A request that throws, rather than fails, would leave the earlier ones to commit.
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([attempt, promisifyRequest(store.transaction)]);
      return result;
    });
  }

  /** The values under a path, each with the rest of its key. */
  list(path: string): Promise<[id: string, value: unknown][]> {
    return this.transact('readonly', async (store) => {
      const range = IDBKeyRange.bound(`${path}/`, `${path}/\uffff`);
      const requests = [promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))] as const;
      const [keys, values] = await Promise.all(requests);
      return keys.map((key, index) => [String(key).slice(path.length + 1), values[index]]);
    });
  }

  /** Transactions that have begun still finish. */
  close(): void {
    this.#connection?.close();
  }
}
