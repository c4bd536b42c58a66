import type { ReadonlyWorld } from '@tickloom/core';
import { defineView } from '@tickloom/player';
import levels from '../../levels/world.ldtk';
import { Journey } from '../components.ts';
import game from '../index.ts';
import { ACCENT, TITLE } from '../name.ts';
import { places } from '../places.ts';
import { feedback } from './feedback.ts';
import { music } from './music.ts';
import { scene } from './scene.ts';

const ALL_ACORNS = levels.flatMap(({ objects }) => objects).filter((object) => object.class === 'Acorn').length;

function banner(world: ReadonlyWorld): string | undefined {
  const { name, properties } = places.current(world);
  return world.resource(Journey).title > 0 ? String(properties.title ?? name) : undefined;
}

/** How the game looks and sounds. Its keys are those of the platformer kit, unless you add `controls`. */
export default defineView({
  game,
  title: TITLE,
  accent: ACCENT,
  goal: 'Reach the flag at the end of each level, and gather acorns on the way.',
  tips: ['Land on beetles and wasps from above.', 'After a tumble, you are back at the last lantern that you lit.'],
  stage: { tileSize: levels[0].tileWidth, background: 0x14162b },
  shell: { developerTools: import.meta.env.DEV },
  score: { label: 'Acorns', best: 'highest', onlyWins: true, of: ({ acorns }) => acorns },
  hud: ({ level, acorns, tumbles, seconds }) => [
    { label: 'Level', value: `${level}/${levels.length}` },
    { label: 'Acorns', value: `${acorns}/${ALL_ACORNS}` },
    { label: 'Tumbles', value: tumbles },
    { label: 'Seconds', value: seconds },
  ],
  banner,
  scene,
  feedback,
  music,
});
