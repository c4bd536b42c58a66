/** What can be picked up. */
export const LOOT_KINDS = ['arrow', 'sword', 'potion', 'spinach'] as const;
/** One of the four kinds of item. */
export type LootKind = (typeof LOOT_KINDS)[number];

/** What wanders and can be attacked. */
export const CREATURE_KINDS = ['archer', 'warrior', 'peasant', 'rabbit', 'wolf'] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

/** All that can be on a cell. */
export const KIND_NAMES = ['cloud', 'player', ...LOOT_KINDS, ...CREATURE_KINDS] as const;
/** One of the eleven kinds of thing. */
export type Kind = (typeof KIND_NAMES)[number];

export const FREE_MARKER = 0;

/** Each kind's number in the grid of markers, and its names. The French ones are also the keywords of a Java save. */
export const KINDS: Readonly<Record<Kind, { marker: number; french: string; english: string }>> = {
  cloud: { marker: -1, french: 'NuageToxique', english: 'toxic cloud' },
  player: { marker: 1, french: 'Joueur', english: 'player' },
  arrow: { marker: 2, french: 'Fleche', english: 'arrow' },
  sword: { marker: 3, french: 'Epee', english: 'sword' },
  potion: { marker: 4, french: 'PotionSoin', english: 'potion' },
  archer: { marker: 5, french: 'Archer', english: 'archer' },
  warrior: { marker: 6, french: 'Guerrier', english: 'warrior' },
  peasant: { marker: 7, french: 'Paysan', english: 'peasant' },
  rabbit: { marker: 8, french: 'Lapin', english: 'rabbit' },
  wolf: { marker: 9, french: 'Loup', english: 'wolf' },
  spinach: { marker: 10, french: 'Epinard', english: 'spinach' },
};

export const CLASS_NAMES = ['archer', 'guerrier'] as const;
/** What the player chooses to be. */
export type PlayerClass = (typeof CLASS_NAMES)[number];

/** The one weapon that each class picks up and uses. */
export const WEAPON_OF: Readonly<Record<PlayerClass, 'arrow' | 'sword'>> = { archer: 'arrow', guerrier: 'sword' };

export function canUse(playerClass: PlayerClass, kind: LootKind): boolean {
  return kind === 'potion' || kind === 'spinach' || kind === WEAPON_OF[playerClass];
}
