import { tileOf } from '@tickloom/core';
import { type Layer, marksLayer } from '@tickloom/renderer';
import { Player } from '../components.ts';
import { type Caption, layOut } from './captions.ts';

const SECONDS = 0.9;
const FADE_SECONDS = 0.25;

/** Shows captions for a moment. A fight brings four a second, so a cell's new one replaces its last. */
export function captionLayer(): Layer & { show(caption: Caption): void } {
  let shown: (Caption & { secondsLeft: number })[] = [];
  const marks = marksLayer((pen, { world, elapsed }) => {
    const heroes = world.query(Player).map((player) => tileOf(world, player));
    const nameTags = world.players > 1 ? heroes.map(({ x, y }) => ({ x, y: y - 1 })) : [];
    for (const [{ words, colour, secondsLeft }, at] of layOut(shown, [...heroes, ...nameTags])) {
      pen.text(words, at, { colour, alpha: Math.min(1, secondsLeft / FADE_SECONDS) });
    }
    for (const caption of shown) caption.secondsLeft -= elapsed;
    shown = shown.filter(({ secondsLeft }) => secondsLeft > 0);
  });
  return {
    ...marks,
    reset(): void {
      shown = [];
    },
    show(caption): void {
      const others = shown.filter(({ cell }) => cell.x !== caption.cell.x || cell.y !== caption.cell.y);
      shown = [{ ...caption, secondsLeft: SECONDS }, ...others];
    },
  };
}
