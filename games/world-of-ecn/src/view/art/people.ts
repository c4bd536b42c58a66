import type { Drawing, SpriteArt } from '@tickloom/renderer';
import { ASPECTS, type Aspect, overlay, walk } from './frames.ts';
import { HELMET, HOOD, STRAW_HAT } from './heads.ts';

const TORSO = {
  front: ['...kccccccCCk...', '..kcCcccccCCCk..', '..ksCbbyybbCSk..', '...kkccccCCkk...'],
  back: ['...kccccccCCk...', '..kcCcccccCCCk..', '..ksCbbbbbbCSk..', '...kkccccCCkk...'],
  side: ['....kCccccck....', '....kCCccCck....', '....kbbbCssk....', '....kCCcccck....'],
};

const LEGS = [
  ['....kBBkkBBk....', '...okbbkkbbko...', '....okkookko....'],
  ['....kBBkkbbk....', '...okbbkokkoo...', '....okkooooo....'],
  ['....kbbkkBBk....', '...ookkokbbko...', '....oooookko....'],
] as const;

const SIDE_LEGS = [
  ['.....kBBBBk.....', '....okBbbbbko...', '.....okkkkko....'],
  ['....kBBkkbbk....', '...kBBkookbbk...', '....kkooookk....'],
  ['....kbbkkBBk....', '...kbbkookBBk...', '....kkooookk....'],
] as const;

const BOW = ['....', '.bk.', '.Wbk', '.Wbk', '.Wyk', '.Wyk', '.Wbk', '.Wbk', '.bk.'];
const SWORD = ['..k.', '.kwk', '.kmk', '.kmk', '.kmk', '.kMk', 'kyyy', '.kBk', '..k.'];
const PITCHFORK = ['m.m.', 'm.m.', 'MMM.', '.b..', '.b..', '.b..', '.b..', '.b..', '.B..', '.B..'];
const IN_HAND = { x: 12, y: 5 };

/** `cloth` is its lit colour, its shaded one, and that of the trim. */
function person(head: Record<Aspect, Drawing>, gear: Drawing, cloth: readonly [string, string, string]): SpriteArt {
  const frames = ASPECTS.flatMap((aspect) =>
    walk([...head[aspect], ...TORSO[aspect]], aspect === 'side' ? SIDE_LEGS : LEGS),
  );
  return {
    art: frames.map((frame) => overlay(frame, gear, IN_HAND)),
    palette: { c: cloth[0], C: cloth[1], t: cloth[2] },
  };
}

/** Only players wear bright cloth: blue alone, and in a party each his own colour. */
const HERO = ['#4aa8ff', '#2862c4', '#f2c14e'] as const;
const YELLOW = ['#ffd83d', '#c4941e', '#ffffff'] as const;
const CYAN = ['#4fd8ff', '#2a92bd', '#ffffff'] as const;
const PINK = ['#ff7ac8', '#bd4690', '#ffffff'] as const;
const GREEN = ['#7dec6a', '#45a83e', '#ffffff'] as const;

export const people = {
  archer: person(HOOD, BOW, ['#a39a55', '#6b6438', '#c4bcc4']),
  warrior: person(HELMET, SWORD, ['#a8705a', '#70443c', '#70443c']),
  peasant: person(STRAW_HAT, PITCHFORK, ['#d8c8a0', '#a08c68', '#a08c68']),
  heroArcher: person(HOOD, BOW, HERO),
  heroWarrior: person(HELMET, SWORD, HERO),
  heroUnarmed: person(HELMET, [], HERO),
  yellowArcher: person(HOOD, BOW, YELLOW),
  yellowWarrior: person(HELMET, SWORD, YELLOW),
  yellowUnarmed: person(HELMET, [], YELLOW),
  cyanArcher: person(HOOD, BOW, CYAN),
  cyanWarrior: person(HELMET, SWORD, CYAN),
  cyanUnarmed: person(HELMET, [], CYAN),
  pinkArcher: person(HOOD, BOW, PINK),
  pinkWarrior: person(HELMET, SWORD, PINK),
  pinkUnarmed: person(HELMET, [], PINK),
  greenArcher: person(HOOD, BOW, GREEN),
  greenWarrior: person(HELMET, SWORD, GREEN),
  greenUnarmed: person(HELMET, [], GREEN),
};
