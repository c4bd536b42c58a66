import type { ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { settings } from '../settings.ts';
import type { Figures } from '../stats.ts';
import { art } from './art/index.ts';

/** In seconds. */
const LOW_STAMINA = 1;
const icon = spriteImages(art);

export function hud(
  { stamina, traps, zombies, seconds }: Figures,
  { world }: { readonly world: ReadonlyWorld },
): Readout[] {
  return [
    {
      label: 'Stamina',
      value: stamina.toFixed(1),
      meter: stamina / (world.settings(settings).stamina || 1),
      alert: stamina < LOW_STAMINA,
    },
    { label: 'Traps', value: traps, icon: icon('trap') },
    { label: 'Zombies', value: zombies, icon: icon('zombieDown') },
    { label: 'Seconds', value: seconds },
  ];
}
