import type { ComponentType } from 'preact';
import type { Rival } from '../player/challenges.ts';
import type { MenuScreen } from '../screens/screen.ts';

/** The parts of the interface that come with the code for challenges. */
export interface ChallengeParts {
  /** The page of kind `challenge`, on which one is sent or checked. */
  readonly Page?: ComponentType;
  /** Takes the place of the end screen of the rival's run. */
  readonly Card: ComponentType<{ readonly rival: Rival; readonly screen: MenuScreen }>;
  /** Both scores, during a try at beating the rival. */
  readonly Scores: ComponentType<{ readonly rival: Rival }>;
  /** How that try went, on its end screen. */
  readonly Verdict: ComponentType<{ readonly rival: Rival }>;
}
