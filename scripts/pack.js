// Writes a tarball of every built package to dist-packages/. Only pnpm turns `workspace:` ranges into real ones.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { publishedPackages, ROOT, run } from './workspace.js';

const destination = join(ROOT, 'dist-packages');
rmSync(destination, { recursive: true, force: true });
for (const { folder } of publishedPackages()) {
  run('pnpm', ['pack', '--pack-destination', relative(folder, destination)], folder);
}
