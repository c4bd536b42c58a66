import { AssetError } from '../asset-error.ts';
import { clauseOf, Fault } from './fault.ts';
import { Budget, checkFileSize } from './limits.ts';

/**
 * Gives the bytes of a file, or rejects if there is none. It gets the path that the reader was given, and the paths
 * that files refer to, joined to their folders with `/`.
 */
export type Load = (path: string) => Promise<Uint8Array>;

/** A file, and the file that led to it. */
export interface Source {
  readonly file: string;
  readonly referrer?: string;
}

/** The files of one call of a reader. It loads each once, and puts its name on whatever is wrong with it. */
export class Files {
  readonly budget = new Budget();
  /** The pictures that were named and left for a browser to load, by path. */
  readonly unloaded = new Map<string, Source>();
  readonly #load: Load;
  readonly #loaded = new Map<string, Uint8Array>();

  constructor(load: Load) {
    this.#load = load;
  }

  /** Loads a file and hands it to `parse`. Faults in that, though not in the files that it reads, are this file's. */
  async read<Result>(source: Source, parse: (bytes: Uint8Array) => Result | Promise<Result>): Promise<Result> {
    const bytes = this.#loaded.get(source.file) ?? (await this.#fetch(source));
    try {
      if (bytes.length === 0) throw new Fault('damaged', 'is empty.');
      checkFileSize(bytes);
      return await parse(bytes);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      throw new AssetError(error.reason, error.message, { ...source, cause: error.cause });
    }
  }

  async #fetch(source: Source): Promise<Uint8Array> {
    let bytes: Uint8Array;
    try {
      bytes = await this.#load(source.file);
    } catch (cause) {
      throw missing(source, cause);
    }
    if (!ArrayBuffer.isView(bytes)) throw missing(source, new TypeError('load must give a Uint8Array'));
    this.#loaded.set(source.file, bytes);
    return bytes;
  }
}

/** The error for a file that could not be loaded. */
export function missing(source: Source, cause: unknown): AssetError {
  return new AssetError('missing', `is missing or could not be loaded (${clauseOf(cause)}).`, { ...source, cause });
}
