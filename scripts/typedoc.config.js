import { relative, sep } from 'node:path';
import { entryPoints, ROOT } from './workspace.js';

const entries = entryPoints();
const folders = new Set(entries.map(({ folder }) => folder));
/** @param {string} from @param {string} to */
const pattern = (from, to) => relative(from, to).replaceAll(sep, '/');

/** @type {Partial<import('typedoc').TypeDocOptions>} */
export default {
  name: 'Tickloom',
  out: '../docs/reference',
  readme: 'none',
  entryPointStrategy: 'packages',
  entryPoints: [...folders].map((folder) => `../${pattern(ROOT, folder)}`),
  // Each package's entry points are the sources that its `exports` name.
  packageOptions: { disableSources: true, excludeExternals: true, validation: { notExported: false } },
};
