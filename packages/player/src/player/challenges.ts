import { signal } from '@preact/signals';
import type { Run } from '@tickloom/core';
import { Emitter } from './emitter.ts';

/** The key in an address's query that holds a challenge. Its number is the version of the format. */
export const CHALLENGE_KEY = /^challenge-v(\d+)$/;
/** The fields that name a challenge file's format and game come first, so they are within this many bytes. */
const HEAD_BYTES = 1024;

/** A friend's run, which has been checked by replay. */
export interface Rival {
  readonly run: Run;
  readonly score: number;
  /** The sender's word: a replay cannot tell. */
  readonly rewound: boolean;
  /** Undefined where the view cannot score a game that is under way. */
  scoreAt(tick: number): number | undefined;
  /** Whether a run is another one that began exactly as the rival's did. */
  isChallengedBy(run: Run): boolean;
}

/** All that a player knows of challenges until one is sent or opened. The rest is fetched then. */
export class Challenges {
  /** That of the last challenge that was opened. */
  readonly rival = signal<Rival | undefined>(undefined);
  /** The user has opened a challenge file. */
  readonly fileOpened = new Emitter<Blob>();
  /** The user wants to send the finished game. */
  readonly sendAsked = new Emitter();

  /** Whether a run is a try at beating the rival. */
  isAttempt(run: Run): boolean {
    return this.rival.value?.isChallengedBy(run) ?? false;
  }
}

/** The query of an address's fragment, as in `#/play/pacman?seed=7`. */
export function queryOf(address: string): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(new URL(address).hash)?.[1]);
}

/** Whether an address holds a challenge, of any version. */
export function hasChallenge(address: string): boolean {
  return [...queryOf(address).keys()].some((key) => CHALLENGE_KEY.test(key));
}

/** The id of the game that a challenge file is for. Undefined for any other file. */
export async function gameOfChallengeFile(file: Blob): Promise<string | undefined> {
  const head = await file.slice(0, HEAD_BYTES).text();
  return /"format"\s*:\s*"tickloom-challenge"\s*,\s*"game"\s*:\s*"([^"]+)"/.exec(head)?.[1];
}
