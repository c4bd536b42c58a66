import { readFileSync } from 'node:fs';
import { openRun, readRecording } from '@tickloom/core';
import { checkRecording } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game from './index.ts';

const saved = (version) => readFileSync(new URL(`../fixtures/version-${version}.tickloom`, import.meta.url), 'utf8');

it('opens a save from version 1 of the rules, whole', () => {
  const recording = readRecording(saved(1));
  expect(openRun(game, recording).simulation.snapshot()).toMatchObject(recording.state);
});

it('plays as it did when its version was last raised', () => {
  expect(() => checkRecording(game, saved(game.version))).not.toThrow();
});
