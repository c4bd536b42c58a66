import { expect, test } from 'vitest';
import { importerFor } from './importer-for.ts';

const importers = ['.sav', '.mapset', '.MAP, .level.json', 'text/plain', 'image/*'].map((accept) => ({ accept }));

test.each([
  ['Cave.map', '', '.MAP, .level.json'],
  ['cave.LEVEL.json', 'application/json', '.MAP, .level.json'],
  ['notes.txt', 'text/plain', 'text/plain'],
  ['cave.png', 'image/png', 'image/*'],
  ['unknown', '', '.sav'],
])('%s of the type "%s" goes to the importer of %s', (name, type, accept) => {
  expect(importerFor(new File([], name, { type }), importers)).toEqual({ accept });
});
