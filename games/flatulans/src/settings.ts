import { defineSettings, setting } from '@tickloom/core';

export const PLAYER_HEALTH = 12;
export const CONVERSION_ODDS = 2 / 3;

export const settings = defineSettings(
  {
    rows: setting.integer({ label: 'Rows', default: 8, min: 1, max: 20 }),
    columns: setting.integer({ label: 'Columns', default: 8, min: 1, max: 30 }),
    flatulans: setting.integer({ label: 'Flatulans', default: 20, min: 0, max: 120 }),
    players: setting.integer({ label: 'Players', default: 1, min: 1, max: 4 }),
  },
  {
    presets: {
      easy: { label: 'Easy', values: { flatulans: 10 } },
      course: { label: 'Course', values: { rows: 7, columns: 8, flatulans: 25 } },
    },
    check({ rows, columns, flatulans, players }): string | undefined {
      const city = `A ${rows} x ${columns} city has no room`;
      if (rows * columns < players) return `${city} for ${players} preachers. Raise "rows" or "columns".`;
      if (rows * columns > players || flatulans === 0) return undefined;
      return `${city} for Flatulans. Raise "rows" or "columns", or set "flatulans" to 0.`;
    },
  },
);
