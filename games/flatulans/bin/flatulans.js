#!/usr/bin/env node
import { createInterface } from 'node:readline';
import { playInTerminal } from '../dist/terminal/play.js';

// A reader that has had enough, such as `head`, ends the game.
process.stdout.on('error', (error) => {
  if (!('code' in error) || error.code !== 'EPIPE') throw error;
  process.exit();
});

const lines = createInterface({ input: process.stdin, terminal: false });
process.exitCode = await playInTerminal(process.argv.slice(2), {
  lines,
  // The rules may not roll dice of their own, so the seed of an unseeded game is drawn out here.
  seed: Math.floor(Math.random() * 1_000_000),
  write: (text) => process.stdout.write(text),
  complain: (text) => process.stderr.write(text),
});
lines.close();
