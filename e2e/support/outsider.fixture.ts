import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The variables through which the script that runs these tests would lend them the workspace. Vite, run by an earlier
 * test in this process, sets NODE_ENV to production, under which npm leaves out a game's tools.
 */
const INHERITED =
  /^(npm_(package|lifecycle)_|npm_config_(user_agent|local_prefix|package|call)$|NODE_(PATH|ENV)$|FORCE_COLOR$)/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  NO_COLOR: '1',
};

/** A folder in which to work as someone who has only Node and npm. */
export class Folder {
  #servers = [];
  /** What its servers have printed. */
  printed = '';

  constructor(path) {
    this.path = path;
  }

  /** Runs a command and returns what it printed. If it fails, the error holds that. */
  run(command, ...args) {
    return new Promise((resolve, reject) => {
      execFile(command, args, { cwd: this.path, env, maxBuffer: Infinity }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      );
    });
  }

  /** Starts an installed command, and returns the first address that it prints. */
  serve(command, ...args) {
    const server = spawn(join(this.path, 'node_modules/.bin', command), args, { cwd: this.path, env });
    this.#servers.push(server);
    let output = '';
    return new Promise((resolve, reject) => {
      const onData = (data) => {
        output += data;
        this.printed += data;
        const address = output.match(/http:\/\/127\.0\.0\.1:\d+\//);
        if (address) resolve(address[0]);
      };
      server.stdout.on('data', onData);
      server.stderr.on('data', onData);
      server.on('error', reject).on('close', () => reject(new Error(output)));
    });
  }

  async stopServers() {
    for (const server of this.#servers.splice(0)) if (server.kill()) await once(server, 'exit');
  }

  read(file) {
    return readFile(join(this.path, file), 'utf8');
  }

  async write(file, text) {
    await mkdir(dirname(join(this.path, file)), { recursive: true });
    await writeFile(join(this.path, file), text);
  }

  async edit(file, old, replacement) {
    const text = await this.read(file);
    const edited = text.replace(old, replacement);
    if (edited === text) throw new Error(`${file} does not hold ${old}.`);
    await this.write(file, edited);
  }
}

/** The code blocks of a page whose first line is a comment that names a file, as [file, contents]. */
export async function filesIn(page) {
  const blocks = (await readFile(join(ROOT, page), 'utf8')).matchAll(/^```\w+\n\/\/ (\S+)\n(.*?)^```/gms);
  return Array.from(blocks, ([, file, contents]) => [file, contents]);
}
