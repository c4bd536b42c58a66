#!/usr/bin/env node
import { createInterface } from 'node:readline';
import { playInTerminal } from '../dist/terminal/play.js';

const lines = createInterface({ input: process.stdin, terminal: false });
process.exitCode = await playInTerminal(process.argv.slice(2), {
  lines,
  // The rules may not roll dice of their own, so the seed of an unseeded game is drawn out here.
  seed: Math.floor(Math.random() * 1_000_000),
  write: (text) => process.stdout.write(text),
  complain: (text) => process.stderr.write(text),
});
lines.close();
