import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import type { Figures } from '../stats.ts';
import { art } from './art/index.ts';

const LOW_HEALTH = 40;

const icon = spriteImages(art);

export function hud({ level, lives, health, water, gold, sonar, oil, score }: Figures): Readout[] {
  return [
    { label: 'Level', value: level },
    { label: 'Lives', value: lives, icon: icon('diggerFront'), alert: lives <= 1 },
    { label: 'Health', value: `${health}%`, icon: icon('heart'), meter: health / 100, alert: health <= LOW_HEALTH },
    { label: 'Water', value: water, icon: icon('water'), alert: water === 0 },
    { label: 'Gold', value: gold, icon: icon('gold') },
    { label: 'Sonar', value: sonar, icon: icon('sonar') },
    { label: 'Oil left', value: oil, icon: icon('barrel') },
    { label: 'Score', value: score },
  ];
}
