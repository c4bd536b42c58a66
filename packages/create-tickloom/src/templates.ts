/** What `--template` may name. Each is the folder of that name in the repository's examples/. */
export const TEMPLATES: Readonly<Record<string, string>> = {
  arcade: 'catch fireflies in a dark garden: movement, pathfinding and light',
  platformer: 'run, jump and climb through three LDtk levels: platformer bodies, Aseprite art and music',
  versus: 'two penguins on a melting floe: two players, a title screen and music',
  rpg: "win back a town's bell: Tiled maps, talk, a shop, music and two languages",
};

/** The template of a game that names none. */
export const DEFAULT_TEMPLATE = 'arcade';

/** The manual's folder, beside the assembled templates and in a new game. */
export const MANUAL = 'manual';

/** What a template's package.json is made from. Under that name, tools would take it for a part of this package. */
export const PACKAGE_DRAFT = 'package.draft.json';
