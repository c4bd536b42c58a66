import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { scaffold } from './scaffold.ts';

const USAGE = `Usage: create-tickloom <folder> [--packages <folder>]

Starts a Tickloom game in a new or empty folder.

  --packages <folder>  take Tickloom's packages from the tarballs there, not from the registry
  -h, --help           show this text`;

/** Runs the command, and returns its exit code. */
export async function main(args: string[], output: Pick<Console, 'log' | 'error'>): Promise<number> {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { packages: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
    if (values.help) {
      output.log(USAGE);
      return 0;
    }
    const [folder] = positionals;
    if (!folder) throw new Error(`Name a folder for the game.\n\n${USAGE}`);
    if (positionals.length > 1) {
      throw new Error(`Expected one folder, but got ${positionals.length}. Put a name with spaces in quotes.`);
    }
    const { title } = await scaffold(folder, values.packages);
    output.log(`Created ${title}. To play it:\n\n${nextSteps(folder).join('\n')}\n\nREADME.md shows the way around.`);
    return 0;
  } catch (error) {
    output.error(`create-tickloom: ${error instanceof Error ? error.message : error}`);
    return 2;
  }
}

function nextSteps(folder: string): string[] {
  const enter = relative('.', folder) === '' ? [] : [`cd ${shellWord(folder)}`];
  return [...enter, 'npm install', 'npm start'].map((step) => `  ${step}`);
}

/** Quotes a path so that it is safe to paste into a POSIX shell. */
function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
