import { InputError } from '@tickloom/core';
import { expect, it } from 'vitest';
import { readJavaSave } from '../index.ts';
import { HERO, javaSave, ONE_OF_EACH } from './save.fixture.ts';

it("gives the Java game's pace and the player's class and name as settings", () => {
  expect(readJavaSave(ONE_OF_EACH).settings).toMatchObject({
    class: 'guerrier',
    name: 'Ada',
    creatureSeconds: 5,
    cloudSeconds: 10,
  });
});

it.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n\n')}`],
  ['runs of spaces and tabs', (text) => text.replaceAll(' ', ' \t ')],
  ['no last line end', (text) => text.trimEnd()],
])('reads the same with %s', (_, change) => {
  expect(readJavaSave(change(ONE_OF_EACH))).toEqual(readJavaSave(ONE_OF_EACH));
});

it.each(['Jean de La Fontaine', '<i>Zoé</i>', '007', 'null'])('keeps the name %s', (name) => {
  expect(readJavaSave(javaSave(HERO.replace('Ada', name))).content.player.name).toBe(name);
});

it.each(
  [
    ['', /^Line 1: the file is empty/],
    ['Dear diary', /^Line 1: a save starts with a grid of whole numbers .* not "Dear"/],
    ['0 0\n\n0 0 0\nrrier', /^Line 3: this row of the grid has 3 markers, but the first has 2/],
    ['0 '.repeat(201), /^Line 1: the grid may be at most 200 a side/],
    [javaSave(), /^Line 3: the file ends here, without the player's line/],
    [javaSave('Lapin 8 94 14 4 64 54 4 8 2'), /^Line 4: .*"rcher" or "rrier", not "Lapin"/],
    [javaSave(`${HERO} 7`), /^Line 4: rrier takes 14 fields .* but has 15/],
    [javaSave(HERO.replace('Ada', 'A'.repeat(41))), /^Line 4: the field "name" must be at most 40 characters/],
    [javaSave(HERO.replace('55 2', '55 5')), /^Line 4: the field "facing" must be a whole number from 1 to 4, not "5"/],
    [javaSave(HERO.replace('1 1', '1 3')), /^Line 4: the Joueur at 1,3 is outside the 12 x 3 world/],
    [javaSave(HERO, 'Dragon 1 2'), /^Line 5: "Dragon" is not one of NuageToxique, Fleche/],
    [javaSave(HERO, 'Epee 3 6 100 0 5'), /^Line 5: Epee takes 6 fields .* but has 5/],
    [javaSave(HERO, 'Epee 3 6,5 100 0 5 0'), /^Line 5: the field "power" must be a whole number, not "6,5"/],
    [javaSave(HERO, 'Epee 6 3 100 0 5 0'), /^Line 5: the marker of Epee is 3, not 6/],
    [javaSave(HERO, 'Loup 9 3 6 95 5 650 55 1 9 2'), /^Line 5: the field "hit" must be a whole number from 0 to 100/],
    [javaSave(HERO, '', 'Epee 3 6 100 0 1 1'), /^Line 6: the Epee at 1,1 is on a cell that already holds the Joueur/],
    [javaSave(HERO, ...Array(2001).fill('Epee 3 6 100 1 0 0')), /^Line 2005: a save may list at most 2000 things/],
    ['0'.repeat(1_000_001), /a save has at most 1000000/],
  ].map(([text, message]) => ({ text, message })),
)('refuses with $message', ({ text, message }) => {
  expect(() => readJavaSave(text)).toThrow(InputError);
  expect(() => readJavaSave(text)).toThrow(message);
});
