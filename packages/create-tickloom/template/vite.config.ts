import { tickloomAssets } from '@tickloom/assets/vite';
import { relay } from '@tickloom/relay/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  plugins: [
    // Lets the game import maps and sprites from their editors' files.
    tickloomAssets(),
    // Lets a game of several players be played online. For a build, name your relay: relay({ url: 'wss://...' }).
    relay(),
  ],
  build: {
    license: { fileName: 'licenses.txt' },
    // In kB. The player, Pixi and the levels are needed at once, so splitting their chunk would save nothing.
    chunkSizeWarningLimit: 1500,
  },
  // Tests play whole games, which takes a slow machine longer than the usual 5 seconds.
  test: { testTimeout: 120_000 },
});
