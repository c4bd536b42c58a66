import type { Terminal } from './command.ts';

/** The terminal of this process. `console` ignores a reader that has gone away, as `head` does after its lines. */
export function processTerminal(): Terminal {
  const { stderr } = process;
  function status(line: string): void {
    stderr.cursorTo(0);
    stderr.write(line.slice(0, (stderr.columns || Infinity) - 1));
    stderr.clearLine(1);
  }
  return { log: console.log, error: console.error, ...(stderr.isTTY && { status }) };
}
