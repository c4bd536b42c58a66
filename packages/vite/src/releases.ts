import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Stops a build that would lose what the players of an earlier release have, before it writes anything. */
export function releases(): Plugin {
  return {
    name: 'tickloom:releases',
    apply: 'build',
    // After the modules, so that a mistake in one of them is reported at its place first.
    async buildEnd(failure): Promise<void> {
      const { root } = this.environment.config;
      if (failure || !existsSync(join(root, 'releases'))) return;
      // It brings all of core with it, which a game that has no releases need not wait for.
      const { checkReleases } = await import('@tickloom/cli');
      await checkReleases(root).catch(({ message }: Error) => {
        // The check's own calls are of no use to the author.
        throw Object.assign(new Error(message), { stack: '' });
      });
    },
  };
}
