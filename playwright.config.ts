import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = 4173;

/** `CHROMIUM` names the browser. Without it, one on the PATH serves, or else Playwright's own. */
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

/** `LAUNCHER_URL` points the tests at a launcher that is already running, such as that of `npm start`. */
const running = process.env.LAUNCHER_URL;

export default defineConfig({
  testDir: 'e2e',
  // Its `paths` let tests import the packages' sources.
  tsconfig: 'e2e/tsconfig.json',
  // Without a GPU, Chromium draws in software and takes every core. Tests wait on state, never on time.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: running ?? `http://127.0.0.1:${PORT}/`,
    viewport: { width: 960, height: 600 },
    serviceWorkers: 'block',
    launchOptions: { executablePath },
  },
  webServer: running
    ? undefined
    : {
        command: `node node_modules/vite/bin/vite.js preview apps/launcher --host 127.0.0.1 --port ${PORT} --strictPort`,
        port: PORT,
      },
});
