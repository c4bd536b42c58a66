import { defineEvent } from '@tickloom/core';
import type { GoodsName } from './components.ts';

type At = { x: number; y: number };

export const Swung = defineEvent<At>('swung');
export const Struck = defineEvent<At & { damage: number; isSlain: boolean }>('struck');
export const WoundUp = defineEvent<At>('woundUp');
export const Slammed = defineEvent<At>('slammed');
export const Bitten = defineEvent<At>('bitten');
export const Healed = defineEvent<At>('healed');
export const Gained = defineEvent<At & { goods: GoodsName; amount: number }>('gained');
export const Rang = defineEvent<At>('rang');
