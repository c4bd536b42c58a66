import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lossesSinceRelease } from './released-api.js';

const RELEASED = `
export function walk(world: World, options?: Options): number;
export interface Options { readonly speed?: number; }
export interface World { tick: number; }
export type Way = 'up' | 'down';
export class Grid { get(x: number): number; }
`;

/** @param {[from: string, to: string][]} edits */
function lossesAfter(edits) {
  const report = (/** @type {string} */ code) => `\`\`\`ts${code}\`\`\``;
  return lossesSinceRelease(
    new Map(edits.map((_, at) => [`${at}`, report(RELEASED)])),
    new Map(edits.map(([from, to], at) => [`${at}`, report(RELEASED.replace(from, to))])),
  ).map((loss) => loss.split(': ')[1]);
}

test('the API may grow', () => {
  const losses = lossesAfter([
    ['options?: Options', 'options?: Options, times?: number'],
    ['speed?: number;', 'speed?: number | string; readonly size?: number;'],
    ['tick: number;', 'tick: number; each(): void;'],
    ["'down'", "'down' | 'left'"],
    ['get(x: number): number;', 'get(x: number): number; set(x: number): void;'],
  ]);
  assert.deepEqual(losses, []);
});

test('whatever would stop a released program from compiling is named', () => {
  const losses = lossesAfter([
    ['export function walk', 'function walk'],
    ['options?:', 'options:'],
    ['speed?:', 'pace?:'],
    ['speed?: number;', 'speed?: number; readonly size: number;'],
    ['tick: number;', 'tick: string;'],
    [" | 'down'", ''],
    ['get(x', 'at(x'],
  ]);
  assert.deepEqual(losses, [
    '"walk" is no longer exported.',
    '"walk" cannot be used as it was.',
    '"Options" has lost "speed".',
    '"Options" no longer accepts all that it did.',
    '"World" cannot be used as it was.',
    '"Way" no longer accepts all that it did.',
    '"Grid" cannot be used as it was.',
  ]);
});

test('an entry point may not go', () => {
  assert.match(lossesSinceRelease(new Map([['core.api.md', '']]), new Map())[0], /core.api.md is gone/);
});
