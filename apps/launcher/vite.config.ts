import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const GROUND = '#0b0c14';
/** `data:` is for the HUD's icons, which are drawn in the page. */
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Only in a build: the development server injects styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  resolve: { conditions: ['@tickloom/source', ...defaultClientConditions] },
  build: {
    license: { fileName: 'licenses.txt' },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // In kB. Every game needs all of the player and Pixi, so splitting their chunk would save nothing.
    chunkSizeWarningLimit: 650,
  },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'], clientsClaim: true },
      manifest: {
        name: 'Tickloom',
        short_name: 'Tickloom',
        description: 'Small games that you can rewind, replay and share.',
        theme_color: GROUND,
        background_color: GROUND,
        icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' })),
      },
    }),
  ],
});
