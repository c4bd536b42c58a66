import { relative } from 'node:path';

/** The commands that play a new game, fit to paste into the platform's shells. */
export function nextSteps(folder: string, platform: NodeJS.Platform): string[] {
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  const enter = platform === 'win32' ? enterOnWindows(path) : enterOnPosix(path);
  return [...(relative('.', folder) === '' ? [] : [enter]), 'npm install', 'npm start'];
}

function enterOnPosix(path: string): string {
  return /^[\w./-]+$/.test(path) ? `cd ${path}` : `cd '${path.replaceAll("'", "'\\''")}'`;
}

/** The command must suit both cmd.exe, which knows only double quotes, and PowerShell. */
function enterOnWindows(path: string): string {
  const native = path.replaceAll('/', '\\');
  // One shell or the other expands these even between double quotes, and they share no way to escape them.
  if (/[%$`[\]\u201c-\u201e]/.test(native)) return "(open a terminal in the game's folder)";
  // In cmd.exe, `cd` stays on the current drive.
  const command = /^(\w:|\\\\)/.test(native) ? 'pushd' : 'cd';
  return /^[\w.:\\-]+$/.test(native) ? `${command} ${native}` : `${command} "${native}"`;
}
