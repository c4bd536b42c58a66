// Checks what `npm run pack` wrote: its contents, and what publint and attw make of it.
import { execFileSync } from 'node:child_process';
import { publishedPackages, ROOT, run } from './workspace.js';

const REQUIRED = ['package/README.md', 'package/LICENSE'];
/** The scaffolder's templates have tests that are meant for its users. */
const UNWANTED = /^package\/(?!dist\/templates\/).*\.(test|spec|stories|fixture)\./;
/** tsc does not rewrite the ending of an `import()` within the expression of an `export default`. */
const TYPESCRIPT_IMPORT = /import\(['"]\.[^'"]*\.tsx?['"]\)/g;

/** @param {string[]} args */
const tar = (...args) => execFileSync('tar', args, { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity });

for (const { name, version, exports = {} } of publishedPackages()) {
  const tarball = `dist-packages/${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
  const files = tar('-tzf', tarball).split(/\r?\n/);
  const scripts = files.filter((file) => file.endsWith('.js'));
  const strays = tar('-xzOf', tarball, ...scripts).match(TYPESCRIPT_IMPORT) ?? [];
  const problems = [
    ...REQUIRED.filter((file) => !files.includes(file)).map((file) => `${tarball} lacks ${file}.`),
    ...files.filter((file) => UNWANTED.test(file)).map((file) => `${tarball} should not hold ${file}.`),
    ...strays.map((stray) => `${tarball} still has ${stray}. Move it out of \`export default\`, into a constant.`),
  ];
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;

  run('publint', ['run', tarball, '--strict']);
  const modules = Object.keys(exports).filter((subpath) => typeof exports[subpath] !== 'string');
  if (modules.length > 0) {
    run('attw', [
      tarball,
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--no-summary',
      '--entrypoints',
      ...modules,
    ]);
  }
}
