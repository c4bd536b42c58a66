import { createContext, Script } from 'node:vm';

/** A tick that takes longer than this is taken to be endless. */
export const TICK_LIMIT_MS = 2000;
/** The watchdog is set once for this much work, since setting it starts a thread. */
const SLICE_MS = 100;

/** Work in small steps, any of which may never return. */
export interface Steps {
  /** Takes one step, and says whether there are more. */
  advance(): boolean;
  /** Called in place of the rest of a step that was stopped. `advance` is then called again. */
  interrupted(): void;
  /** How long a step may take. Default `TICK_LIMIT_MS`. */
  readonly limitMs?: number;
}

const callWork = new Script('work()');
const context = createContext({});

/**
 * Takes steps until there are no more, and stops any that takes too long. Node's `vm` can do that from within the
 * thread, so what was played up to that step is still at hand.
 */
export function supervise(steps: Steps): void {
  let hasMore = true;
  context.work = (): void => {
    const end = performance.now() + SLICE_MS;
    while (hasMore && performance.now() < end) hasMore = steps.advance();
  };
  while (hasMore) {
    try {
      callWork.runInContext(context, { timeout: SLICE_MS + (steps.limitMs ?? TICK_LIMIT_MS) });
    } catch (error) {
      if (!isTimeout(error)) throw error;
      steps.interrupted();
    }
  }
}

/** The error is made in the script's own context, so it is no instance of this one's `Error`. */
function isTimeout(error: unknown): boolean {
  return (
    typeof error === 'object' && error !== null && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}
