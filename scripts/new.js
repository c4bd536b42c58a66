// Starts a game from this clone: packs Tickloom, and hands the arguments to the scaffolder.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, run } from './workspace.js';

const args = process.argv.slice(2);
if (args.length === 0) {
  console.error('Name a folder for the game: npm run new -- <folder> [--template <name>]');
  process.exit(2);
}
run('npm', ['run', 'pack']);

const scaffolder = join(ROOT, 'packages/create-tickloom/bin/create-tickloom.js');
const { status } = spawnSync(process.execPath, [scaffolder, '--packages', join(ROOT, 'dist-packages'), ...args], {
  // npm runs a script at the root, but the folder is meant from where the command was typed.
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
