import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  build: { license: { fileName: 'licenses.txt' } },
});
