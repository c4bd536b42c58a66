import { MigrationError, messageOf } from '@tickloom/core';
import type { Slot } from '../storage/slot.ts';
import type { OfflineWords } from '../words/words.ts';

/** Why a save does not open, in the user's words. The save is still in its slot. */
export class SaveNotOpened extends Error {
  readonly slot: Slot;
  /** What the game's makers need to know, if the message does not say it. */
  readonly detail: string | undefined;

  constructor(slot: Slot, name: string, words: OfflineWords, cause: unknown) {
    const isSound = cause instanceof MigrationError;
    super(isSound ? words.saveOfOtherRules(name) : words.saveDamaged(name, messageOf(cause)), { cause });
    this.slot = slot;
    this.detail = isSound ? cause.message : undefined;
  }
}
