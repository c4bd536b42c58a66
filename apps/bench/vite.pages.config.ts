import { defineConfig } from 'vite';

/** Bundles the scenes that run in Chromium, from the built packages. Names stay readable for a profiler. */
export default defineConfig({
  root: 'src/pages',
  logLevel: 'warn',
  build: { outDir: '../../dist/site', emptyOutDir: true, minify: false, chunkSizeWarningLimit: Infinity },
});
