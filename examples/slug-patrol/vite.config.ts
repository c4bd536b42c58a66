import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const SOURCE = '@tickloom/source';

export default defineConfig({
  base: './',
  // Small as they are, the sheet and the sound stay files, so that the browser test sees them load.
  build: { assetsInlineLimit: 0, license: { fileName: 'licenses.txt' } },
  // Only inside this repository: takes Tickloom's packages from their source.
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: { testTimeout: 120_000 },
});
