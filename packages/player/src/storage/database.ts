import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** The browser refuses to open the database at all, as in a sandboxed frame or with cookies blocked. */
export class StorageDenied extends Error {}

/** The keys that begin with a path and a slash. */
export function under(path: string): IDBKeyRange {
  return IDBKeyRange.bound(`${path}/`, `${path}/\uffff`);
}

/** The keys and values in a range, in the order of their keys. */
export async function entriesIn(store: IDBObjectStore, range: IDBKeyRange): Promise<[key: string, value: unknown][]> {
  const requests = [promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))] as const;
  const [keys, values] = await Promise.all(requests);
  return keys.map((key, index) => [String(key), values[index]]);
}

/** One IndexedDB store, whose keys are paths such as `slot/pacman/<id>`. */
export class Database {
  readonly #use: UseStore = createStore('tickloom', 'shelf');
  #connection: IDBDatabase | undefined;

  /** Runs requests in one transaction, and resolves once all of it is on record or rejects with none of it done. */
  async transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    try {
      return await this.#use(mode, (store) => {
        this.#connection = store.transaction.db;
        return complete(store.transaction, work(store));
      });
    } catch (cause) {
      throw this.#connection ? cause : new StorageDenied('The database cannot be opened.', { cause });
    }
  }

  /** The values under a path, each with the rest of its key. */
  async list(path: string): Promise<[id: string, value: unknown][]> {
    const entries = await this.transact('readonly', (store) => entriesIn(store, under(path)));
    return entries.map(([key, value]) => [key.slice(path.length + 1), value]);
  }

  /** Transactions that have begun still finish. */
  close(): void {
    this.#connection?.close();
  }
}

function complete<Result>(transaction: IDBTransaction, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve(work);
    // Not `onerror`: a transaction has no error of its own yet while that of a request bubbles through it.
    transaction.onabort = (): void =>
      reject(transaction.error ?? new DOMException('The write was cancelled.', 'AbortError'));
    work.catch((error: unknown) => {
      if (transaction.error) return;
      reject(error);
      // A request that throws, rather than fails, would leave the earlier ones to commit.
      transaction.abort();
    });
  });
}
