export const EXIT = { ok: 0, failed: 1, badInput: 2 } as const;

/** Where a command prints: `log` for its result and `error` for what went wrong. */
export interface Terminal {
  log(line: string): void;
  error(line: string): void;
  /** Rewrites the last line. Only a terminal that a person watches has it. */
  status?(line: string): void;
}
