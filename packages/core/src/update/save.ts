import { InputError } from '../errors.ts';
import type { SettingValues } from '../game/settings.ts';
import type { Snapshot } from '../state/snapshot.ts';

/** A save as an older version of the rules left it. */
export interface Save {
  readonly state: Snapshot;
  readonly settings: SettingValues;
}

/** A sound save that today's rules cannot take, because they have changed and nothing converts it. */
export class MigrationError extends InputError {
  /** The version of the rules that wrote the save. */
  readonly rulesVersion: number;

  constructor(message: string, rulesVersion: number, options?: ErrorOptions) {
    super(message, options);
    this.rulesVersion = rulesVersion;
  }
}
