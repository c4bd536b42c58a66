import { defaultServerConditions, defineConfig } from 'vite';

// The relay is bundled in, since an install from git has none of the workspace's packages.
export default defineConfig({
  ssr: {
    noExternal: true,
    external: ['sirv'],
    resolve: { conditions: ['@tickloom/source', ...defaultServerConditions] },
  },
  build: { ssr: 'main.ts', outDir: '../dist-server', emptyOutDir: true, license: { fileName: 'licenses.txt' } },
});
