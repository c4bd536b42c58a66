import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { autoplay, startRun, writeRecording } from '@tickloom/core';
import { build } from 'vite';

/** The shells of Debian's libmozjs-102-dev and libjavascriptcoregtk-4.0-bin, unless the environment names others. */
const ENGINES = {
  SpiderMonkey: process.env.SPIDERMONKEY ?? 'js102',
  JavaScriptCore: process.env.JAVASCRIPTCORE ?? 'jsc',
};
const TICKS = 3000;

const STARTS = {
  flatulans: [{}, { preset: 'course' }],
  pacman: [{}, { settings: { players: 4 } }],
  'zombie-house': [{}, { preset: 'level-5' }],
  diggerman: [{}, { settings: { level: 8, players: 2 } }],
  'world-of-ecn': [{}, { preset: 'original' }],
};

function record(game, start, who) {
  const run = startRun(game, { seed: 11, ...start });
  const next = autoplay(run.simulation, who);
  while (run.lastTick < TICKS && run.simulation.status === 'playing') run.step(...next());
  return { text: writeRecording(run.recording()), verdict: { tick: run.lastTick, hash: run.simulation.hash() } };
}

/** One script that verifies the recordings and prints the verdicts. */
async function bundle(id, texts) {
  const source = `
    import { readRecording, verifyRecording } from '@tickloom/core';
    import game from '@tickloom/${id}';
    print(JSON.stringify(${JSON.stringify(texts)}.map((text) => verifyRecording(game, readRecording(text)))));`;
  const entry = {
    name: 'entry',
    resolveId: (name) => (name === 'verify' ? name : null),
    load: (name) => (name === 'verify' ? source : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: 'verify', output: { format: 'iife' } },
    },
  });
  return output[0].code;
}

for (const [id, starts] of Object.entries(STARTS)) {
  test(`recordings of ${id} give the same hashes on V8, SpiderMonkey and JavaScriptCore`, async () => {
    const { default: game } = await import(`@tickloom/${id}`);
    const runs = starts.flatMap((start) => ['bot', 'random'].map((who) => record(game, start, who)));
    const script = test.info().outputPath('verify.js');
    writeFileSync(
      script,
      await bundle(
        id,
        runs.map(({ text }) => text),
      ),
    );
    for (const [engine, shell] of Object.entries(ENGINES)) {
      const verdicts = JSON.parse(execFileSync(shell, [script], { encoding: 'utf8' }));
      expect(verdicts, engine).toEqual(runs.map(({ verdict }) => verdict));
    }
  });
}
