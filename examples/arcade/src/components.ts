import { type BlockingRule, defineComponent, field } from '@tickloom/core';

// All that the rules remember is declared. Saves, rewind and the inspector follow from that.

/** The player. Nothing bites while `safe` runs. */
export const Keeper = defineComponent('Keeper', { caught: 0, hooded: false, safe: field.timer() });

export const Firefly = defineComponent('Firefly', {});

/** It chases the keeper while `hunt` runs, and otherwise wanders. */
export const Moth = defineComponent('Moth', { hunt: field.timer() });

export const onlyMothsJostle: BlockingRule = (world, mover, other) => world.has(mover, Moth) && world.has(other, Moth);
