import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const SOURCE = '@tickloom/source';

export default defineConfig({
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: {
    include: ['**/src/**/*.test.{ts,tsx}'],
    // No test measures time, so this only has to stop a hang, on the slowest machine.
    testTimeout: 120_000,
    // Nothing keeps state in modules, so test files can share them.
    isolate: false,
  },
});
