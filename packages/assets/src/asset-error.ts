/** Why a file was refused. `unsupported` is a valid file that uses a part of its format that isn't read. */
export type AssetErrorReason = 'missing' | 'unknown-format' | 'unsupported' | 'too-large' | 'damaged';

/** A level or sprite that can't be read. The message names the file at fault, and the file that refers to it. */
export class AssetError extends Error {
  override readonly name = 'AssetError';
  /** The kind of fault, for code to branch on. */
  readonly reason: AssetErrorReason;
  /** The path of the file at fault. */
  readonly file: string;
  /** The path of the file that refers to it, unless it is the one that was asked for. */
  readonly referrer: string | undefined;

  /** `predicate` ends the sentence that the file's name begins, as in "is empty." */
  constructor(
    reason: AssetErrorReason,
    predicate: string,
    source: { readonly file: string; readonly referrer?: string; readonly cause?: unknown },
  ) {
    const { file, referrer, cause } = source;
    super(`"${file}"${referrer === undefined ? '' : `, which "${referrer}" refers to,`} ${predicate}`, { cause });
    this.reason = reason;
    this.file = file;
    this.referrer = referrer;
  }
}
