import type { Term } from '../state/declarations.ts';

/** What every core system can be told. */
export interface SystemOptions {
  /** Tells apart two uses of one system. Default: the system's own name. */
  readonly name?: string;
  /** Narrows the entities that it acts on. Default: all that have its components. */
  readonly among?: readonly Term[];
}
