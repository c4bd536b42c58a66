import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import sirv from 'sirv';
import type { Trial } from '../harness/suite.ts';
import { type SceneChoice, VIEWPORT } from '../pages/scene.ts';

const FLAGS = [
  // The page issues every WebGL call as ever, but the GPU process paints no pixels: in software that takes 100 ms a frame.
  '--disable-gl-drawing-for-tests',
  '--disable-frame-rate-limit',
  // The GPU process composites, as on players' machines. Otherwise the page's thread reads back every frame's pixels.
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--use-gl=angle',
  '--use-angle=swiftshader',
];

/** Which scene to play, and for how many frames. */
export interface FramesRequest extends SceneChoice {
  readonly warmUpFrames: number;
  readonly frames: number;
}

/** What `timeFrames` measured. */
export interface Frames {
  /** Each animation frame's processor time on the page's main thread, as Chromium's own trace has it. */
  readonly milliseconds: readonly number[];
  readonly answers: Trial['answers'];
}

interface Trace {
  readonly traceEvents: readonly { readonly name: string; readonly tdur?: number }[];
}

/** Plays a scene in a fresh Chromium. */
export async function timeFrames(request: FramesRequest): Promise<Frames> {
  const server = createServer(sirv(fileURLToPath(new URL('../site', import.meta.url)))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server for the scenes got no port.');
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  try {
    return await play(browser, `http://127.0.0.1:${address.port}/`, request);
  } finally {
    await browser.close();
    server.close();
  }
}

async function play(browser: Browser, url: string, request: FramesRequest): Promise<Frames> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url, { timeout: 0 });
  await page.evaluate((choice) => window.remote.open(choice), request);
  await page.evaluate((frames) => window.remote.play(frames), request.warmUpFrames);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate((frames) => window.remote.play(frames), request.frames);
  const { traceEvents }: Trace = JSON.parse(String(await browser.stopTracing()));
  const milliseconds = traceEvents.flatMap(({ name, tdur }) =>
    name === 'FireAnimationFrame' && tdur ? tdur / 1000 : [],
  );
  if (milliseconds.length !== request.frames) {
    throw new Error(`The trace of ${request.scene} times ${milliseconds.length} frames, not ${request.frames}.`);
  }
  return { milliseconds, answers: await page.evaluate(() => window.remote.answers()) };
}

/** `CHROMIUM` names the browser. Without it, one on the PATH serves, or else Playwright's own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}
