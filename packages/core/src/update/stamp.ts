import type { Game } from '../game/game.ts';

/** Says which rules wrote a save, or played a stretch of history. */
export interface RulesStamp {
  readonly rulesVersion: number;
  /** The game's `digest`, if its build had one. */
  readonly rulesDigest?: string;
  /** The version of each kit that the game had, by name. Format 1 lacks it, and every kit was then at version 1. */
  readonly kits?: Readonly<Record<string, number>>;
}

export function stampOf({ version, digest, kits }: Game): RulesStamp {
  return {
    rulesVersion: version,
    ...(digest !== undefined && { rulesDigest: digest }),
    kits: Object.fromEntries(kits.filter(({ condition }) => !condition).map((kit) => [kit.name, kit.version ?? 1])),
  };
}

/** The stamp alone, out of something that has one. */
export function copyStamp({ rulesVersion, rulesDigest, kits }: RulesStamp): RulesStamp {
  return { rulesVersion, ...(rulesDigest !== undefined && { rulesDigest }), ...(kits && { kits }) };
}

/** The version at which a kit left its state, or undefined if the game did not have the kit then. */
export function kitVersionIn({ kits }: RulesStamp, name: string): number | undefined {
  if (!kits) return 1;
  return Object.hasOwn(kits, name) ? kits[name] : undefined;
}

/** Whether other rules than today's are known to have left a stamp. Rules without a digest go by versions alone. */
export function isOfOtherRules(game: Game, stamp: RulesStamp): boolean {
  return (
    stamp.rulesVersion !== game.version ||
    (game.digest !== undefined && game.digest !== stamp.rulesDigest) ||
    game.kits.some(({ name, version = 1 }) => (kitVersionIn(stamp, name) ?? version) !== version)
  );
}
