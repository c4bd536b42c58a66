import { createSimulation } from '@tickloom/core';
import { expect, it } from 'vitest';
import game, { Level } from '../index.ts';
import { importer } from './importer.ts';

it('reads its own template back as the classic maze', async () => {
  const { content, summary, warnings, preview } = await importer.read(await importer.template.bytes(), {});
  expect([summary, warnings, preview.width]).toEqual(['28 x 31 tiles, 240 dots, 4 power-ups', [], 28]);
  expect(createSimulation(game, { content }).text()).toBe(createSimulation(game).text());
});

it('says why a file failed to load, and gives the error map for it', async () => {
  const { content, error } = await importer.read(new Uint8Array(), {});
  expect(error).toBe('The file is empty.');
  expect(createSimulation(game, { content }).world.resource(Level).isEndless).toBe(true);
});

it('previews how it understood an image that is no playable maze', async () => {
  const { error, preview } = await importer.read(new TextEncoder().encode('P1 2 1 1 0'), {});
  expect(error).toMatch(/no cyan/);
  expect([...preview.data]).toEqual([0, 0, 0, 255, 0, 0, 0, 255]);
});
