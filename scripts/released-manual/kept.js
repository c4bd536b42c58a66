// Reads and writes api/released/, which holds what the last release's manual showed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';

/**
 * @typedef {object} Break
 * @property {string} name What was removed or changed, such as `stepper` or `World.store`.
 * @property {string} changeset The file in .changeset/ that gives the upgrade step.
 * @property {string[]} [examples] The ids of the examples that it breaks.
 */

/**
 * @typedef {object} Kept
 * @property {import('./examples.js').Example[]} examples
 * @property {{ specifier: string, name: string, page: string }[]} names
 * @property {Break[]} breaks
 */

/** @param {string} file */
const pathOf = (file) => join(ROOT, 'api/released', file);
/** @param {string} file */
const read = (file) => readFileSync(pathOf(file), 'utf8');

/** @returns {Kept} */
export function readKept() {
  const examples = read('examples.md').matchAll(/^## (\S+)( runs)?\n\n```ts\n(.*?)^```$/gms);
  const names = read('names.txt').matchAll(/^(\S+) (\S+) (\S+)$/gm);
  return {
    examples: [...examples].map(([, id, runs, code]) => ({ id, code, runs: Boolean(runs) })),
    names: [...names].map(([, specifier, name, page]) => ({ specifier, name, page })),
    breaks: JSON.parse(read('breaks.json')),
  };
}

/** @param {Kept} kept */
export function writeKept({ examples, names, breaks }) {
  const sections = examples.map(({ id, code, runs }) => `## ${id}${runs ? ' runs' : ''}\n\n\`\`\`ts\n${code}\`\`\`\n`);
  writeFileSync(pathOf('examples.md'), sections.join('\n'));
  writeFileSync(
    pathOf('names.txt'),
    names.map(({ specifier, name, page }) => `${specifier} ${name} ${page}\n`).join(''),
  );
  writeFileSync(pathOf('breaks.json'), `${JSON.stringify(breaks, null, 2)}\n`);
}
