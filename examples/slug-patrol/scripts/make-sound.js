// Writes shake.wav: salt thrown twice against glass, as 16-bit mono samples.
import { writeFile } from 'node:fs/promises';
import { createDice } from '@tickloom/core';

const RATE = 22_050;
const SECONDS = 0.2;
const THROWS = [0, 0.08];

const dice = createDice(1);
const samples = Buffer.alloc(RATE * SECONDS * 2);
let previous = 0;
for (let index = 0; index < samples.length / 2; index++) {
  const ages = THROWS.map((start) => index / RATE - start).filter((age) => age > 0);
  const loudness = ages.reduce((sum, age) => sum + Math.min(1, age / 0.012) * Math.exp(-age / 0.022), 0);
  // The difference of white noise keeps only its hiss.
  const noise = dice.fraction();
  samples.writeInt16LE(Math.round((noise - previous) * loudness * 28_000), index * 2);
  previous = noise;
}

const header = Buffer.from('RIFF....WAVEfmt ....................data....');
header.writeUInt32LE(36 + samples.length, 4);
header.writeUInt32LE(16, 16); // the length of the format
header.writeUInt16LE(1, 20); // PCM
header.writeUInt16LE(1, 22); // channels
header.writeUInt32LE(RATE, 24);
header.writeUInt32LE(RATE * 2, 28); // bytes a second
header.writeUInt16LE(2, 32); // bytes a sample
header.writeUInt16LE(16, 34); // bits a sample
header.writeUInt32LE(samples.length, 40);
await writeFile(new URL('../src/view/shake.wav', import.meta.url), Buffer.concat([header, samples]));
