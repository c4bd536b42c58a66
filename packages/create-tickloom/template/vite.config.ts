import { tickloom } from '@tickloom/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  // To play a build online, name your relay: tickloom({ relay: { url: 'wss://...' } }).
  plugins: [tickloom()],
  build: {
    license: { fileName: 'licenses.txt' },
    // In kB. The player, Pixi and the levels are needed at once, so splitting their chunk would save nothing.
    chunkSizeWarningLimit: 1500,
  },
  // Tests play whole games, which takes a slow machine longer than the usual 5 seconds.
  test: { testTimeout: 120_000 },
});
