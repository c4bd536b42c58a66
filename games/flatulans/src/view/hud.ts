import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { PLAYER_HEALTH } from '../settings.ts';
import type { Figures } from '../stats.ts';
import { art } from './art/index.ts';

const LOW_HEALTH = 3;
const icon = spriteImages(art);

export function hud({ health, flatulans, turns }: Figures): Readout[] {
  return [
    { label: 'Health', value: health, icon: icon('heart'), meter: health / PLAYER_HEALTH, alert: health <= LOW_HEALTH },
    { label: 'Flatulans', value: flatulans, icon: icon('flatulan') },
    { label: 'Turns', value: turns },
  ];
}
