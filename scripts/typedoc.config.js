import { relative, sep } from 'node:path';
import { Converter, ReflectionKind } from 'typedoc';
import { entryPoints, ROOT } from './workspace.js';

const folders = new Set(entryPoints().map(({ folder }) => relative(ROOT, folder).replaceAll(sep, '/')));

/**
 * TypeDoc finds each package's entry points in its `exports`, and leaves the one at "." without a name.
 * @param {import('typedoc').Application} app
 */
function nameMainEntries(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getReflectionsByKind(ReflectionKind.Module)) module.name ||= 'index';
  });
}

/** @type {Partial<import('typedoc').TypeDocOptions>} */
export default {
  name: 'Tickloom',
  out: '../docs/reference',
  readme: 'none',
  plugin: [nameMainEntries],
  entryPointStrategy: 'packages',
  entryPoints: [...folders].map((folder) => `../${folder}`),
  packageOptions: {
    disableSources: true,
    excludeExternals: true,
    skipErrorChecking: true,
    validation: { notExported: false },
  },
};
