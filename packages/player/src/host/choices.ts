import { type Run, resolveSettings, type Settings, type SettingValues } from '@tickloom/core';
import { type Bindings, boundControls } from '../input/bindings.ts';
import type { LocalRecord } from '../storage/local.ts';
import { openPreferences, type Preferences, wantsReducedMotion } from '../storage/preferences.ts';
import { openProfile, type Profile, type Score, withScore } from '../storage/profile.ts';
import type { Control } from '../view/controls.ts';
import type { View } from '../view/view.ts';

/** What a user has chosen and achieved in one game, kept between visits. */
export class Choices {
  /** The view's options. */
  options: SettingValues = {};
  /** The view's controls, with the user's keys. */
  controls: readonly Control[] = [];
  reducedMotion = false;
  readonly #view: View;
  readonly #preferences = openPreferences();
  readonly #profile: LocalRecord<Profile>;
  readonly #changed: (wasKept: boolean) => void;

  constructor(view: View, changed: (wasKept: boolean) => void) {
    this.#view = view;
    this.#profile = openProfile(view.game.id);
    this.#changed = changed;
    this.#derive();
  }

  get preferences(): Preferences {
    return this.#preferences.value;
  }

  /** The settings that a new game starts with. */
  get settings(): SettingValues {
    return stillValid(this.#view.game.settings, this.#profile.value.settings);
  }

  get bindings(): Bindings {
    return this.#profile.value.bindings;
  }

  get scores(): readonly Score[] {
    return this.#profile.value.scores;
  }

  prefer(changes: Partial<Preferences>): void {
    this.#finish(this.#preferences.update(() => changes));
  }

  remember(changes: Partial<Pick<Profile, 'settings' | 'bindings'>>): void {
    this.#finish(this.#profile.update(() => changes));
  }

  setOptions(changes: Partial<SettingValues>): void {
    const { options } = this.#view;
    if (!options) return;
    const chosen = resolveSettings(options, { settings: { ...this.options, ...changes } });
    this.#finish(this.#profile.update((latest) => ({ options: { ...latest.options, ...chosen } })));
  }

  /** The key of the preset that a run's settings amount to. */
  presetOf({ simulation }: Run): string | undefined {
    const { settings } = this.#view.game;
    const matches = (preset: string): boolean =>
      this.#changesFrom(resolveSettings(settings, { preset }), simulation.settings).length === 0;
    return Object.keys(settings.presets).find(matches);
  }

  /** Which scores a run competes with. */
  tableOf(run: Run): string {
    const { defaults, fields, presets } = this.#view.game.settings;
    const { settings } = run.simulation;
    const changed = this.#changesFrom(defaults, settings);
    if (run.origin.content !== undefined) return 'Imported';
    if (changed.length === 0) return '';
    const preset = this.presetOf(run);
    return preset ? presets[preset].label : changed.map((key) => `${fields[key].label} ${settings[key]}`).join(', ');
  }

  /** Enters a finished run in the scores, if it counts, and returns its score. */
  enterScore(run: Run): Score | undefined {
    const { score: rule } = this.#view;
    const { simulation, origin, rewound } = run;
    if (!rule || (rule.onlyWins && simulation.status !== 'won')) return undefined;
    const value = rule.of(simulation.stats(), simulation.world);
    const score = { label: rule.label, value, table: this.tableOf(run), seed: origin.seed, rewound, at: Date.now() };
    this.#finish(this.#profile.update(({ scores }) => ({ scores: withScore(scores, score, rule.best) })));
    return score;
  }

  /** What the start screen asks for, such as a name, makes no other kind of game. */
  #changesFrom(base: SettingValues, settings: SettingValues): string[] {
    return Object.keys(base).filter((key) => base[key] !== settings[key] && !this.#view.menu?.askFirst?.includes(key));
  }

  #finish(wasKept: boolean): void {
    this.#derive();
    this.#changed(wasKept);
  }

  #derive(): void {
    const { options } = this.#view;
    this.options = options ? stillValid(options, this.#profile.value.options) : {};
    this.controls = boundControls(this.#view, this.bindings);
    this.reducedMotion = wantsReducedMotion(this.preferences);
  }
}

/** Stored values, with defaults in place of those that today's declaration refuses. */
function stillValid(declared: Settings, stored: SettingValues): SettingValues {
  const resolves = (settings: SettingValues, against: Settings): SettingValues | undefined => {
    try {
      return resolveSettings(against, { settings });
    } catch {
      return undefined;
    }
  };
  const eachAlone = { ...declared, check: undefined };
  const sound = Object.entries(stored).filter(([key, value]) => resolves({ [key]: value }, eachAlone));
  return resolves(Object.fromEntries(sound), declared) ?? declared.defaults;
}
