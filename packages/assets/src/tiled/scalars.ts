import * as v from 'valibot';
import * as json from '../files/schema.ts';

// XML gives every value as text, so each of these takes both the text and what it stands for.

const NUMERAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

const fromText = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value)),
);

export const number = v.pipe(fromText, json.finite);
export const measure = v.pipe(fromText, json.measure);
export const whole = v.pipe(measure, v.integer());
export const count = v.pipe(fromText, json.count);
export const size = v.pipe(fromText, json.size);

export const flag = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1, '0', '1', 'false', 'true'])]),
  v.transform((value) => [true, 1, '1', 'true'].includes(value)),
);

/** A colour in each form that a level needs. */
export interface Colour {
  /** 0xRRGGBB. */
  readonly rgb: number;
  /** From 0 to 1. */
  readonly alpha: number;
  readonly css: string;
}

/** Tiled writes alpha first, where CSS has it last. */
export const colour = v.pipe(
  v.string(),
  v.regex(/^#?([\da-f]{2}){3,4}$/i),
  v.transform((text): Colour => {
    const digits = text.replace('#', '').toLowerCase().padStart(8, 'f');
    const [alpha, rgb] = [digits.slice(0, 2), digits.slice(2)];
    const css = `#${rgb}${alpha === 'ff' ? '' : alpha}`;
    return { rgb: Number.parseInt(rgb, 16), alpha: Number.parseInt(alpha, 16) / 255, css };
  }),
);
