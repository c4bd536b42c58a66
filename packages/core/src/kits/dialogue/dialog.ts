import type { PlayerInput } from '../../kernel.ts';

/** One thing that the player can pick in a dialog. */
export interface DialogChoice<Action extends string = string, Axis extends string = string> {
  readonly label: string;
  /** Shown at the end of the row, such as a price or a count. */
  readonly detail?: string;
  /** A sentence about it, shown while it is selected. */
  readonly description?: string;
  /** The address of a small picture. */
  readonly icon?: string;
  /** Shows it without letting it be picked. */
  readonly disabled?: boolean;
  /** What picking it sends to the game, for one tick. */
  readonly input: PlayerInput<Action, Axis>;
}

/** Speech or a list, shown over the picture. It is plain data made from state, and is answered by ordinary input. */
export interface Dialog<Action extends string = string, Axis extends string = string> {
  /** Makes it a list under this heading, such as a shop or a bag. Without one it is speech. */
  readonly title?: string;
  readonly speaker?: string;
  /** The address of a picture of the speaker. */
  readonly portrait?: string;
  readonly text?: string;
  readonly choices?: readonly DialogChoice<Action, Axis>[];
  /** What reading on sends. */
  readonly proceed?: PlayerInput<Action, Axis>;
  /** What closing it sends. Without this, `proceed` or `choices`, it is a caption and takes no input. */
  readonly dismiss?: PlayerInput<Action, Axis>;
  /** Whose input the answer is, counted from 0, the default. */
  readonly player?: number;
}
