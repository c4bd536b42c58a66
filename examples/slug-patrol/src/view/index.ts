import { defineView } from '@tickloom/player';
import { Garden, Progress } from '../garden.ts';
import game from '../index.ts';
import { ACCENT, TITLE } from '../name.ts';
import { Build } from '../systems/build.ts';
import { feedback, SHAKE } from './feedback.ts';
import { scene } from './scene.ts';

export default defineView({
  game,
  title: TITLE,
  accent: ACCENT,
  goal: 'Keep the slugs off your cabbage. A salt shaker costs 3 coins, and slugs must go the long way round it.',
  stage: { tileSize: 12, background: 0x0c140f },
  pointer: { label: 'Place a shaker', click: ({ tile }) => Build.with(tile) },
  scene,
  banner: (world) => (world.resource(Garden).wait > 70 ? `Garden ${world.resource(Progress).level + 1}` : undefined),
  score: { label: 'Leaves', best: 'highest', onlyWins: true, of: ({ leaves }) => leaves },
  feedback,
  preload: [SHAKE],
});
