// Gives each published package its `repository` field. npm accepts a trusted publisher's package only if that names the
// very repository whose workflow publishes it, so the name comes from the workflow.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { publishedPackages, ROOT } from './workspace.js';

const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: repository } = process.env;
if (!repository) {
  console.error('Set GITHUB_REPOSITORY to <owner>/<name>, as GitHub Actions does.');
  process.exit(1);
}

for (const { folder } of publishedPackages()) {
  const file = join(folder, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const directory = relative(ROOT, folder).replaceAll(sep, '/');
  manifest.repository = { type: 'git', url: `git+${server}/${repository}.git`, directory };
  writeFileSync(file, `${JSON.stringify(manifest, undefined, 2)}\n`);
}
