// Code as authors write it, for types.test.ts to compile. Each line under a directive must be refused.
import {
  createSimulation,
  defineCommand,
  defineComponent,
  defineDialogue,
  defineGame,
  defineKit,
  defineResource,
  defineSettings,
  defineStates,
  defineSystem,
  extendGame,
  field,
  type Game,
  type Kit,
  Position,
  platformer,
  type ReadonlyWorld,
  setting,
  when,
} from './index.ts';

const Dug = defineResource('Dug', { tiles: field.grid() });
const Pet = defineComponent('Pet', { owner: field.entity() });

export function view(world: ReadonlyWorld): void {
  // @ts-expect-error
  world.map.set(0, 0, 1);
  // @ts-expect-error
  world.resource(Dug).tiles.fill(1);
  // @ts-expect-error
  world.store(Position).x[1] = 0;
  // @ts-expect-error
  world.store(Position).x.fill(0);
  // @ts-expect-error
  world.store(Pet).owner.set(1, 2);
  // @ts-expect-error
  world.get(1, Position).x = 0;
}

const Build = defineCommand('build', { kind: field.enum(['bow', 'ice']), x: 0, crew: field.entities() });
const Phase = defineStates('Phase', ['ready', 'play'], {
  onEnter: { play: (world) => world.spawn(Phase.scope('play')) },
  onLeave: { play: (world) => Phase.set(world, 'ready') },
});
const settings = defineSettings({ crew: setting.integer({ label: 'Crew', default: 2, min: 1, max: 4 }) });
const build = defineSystem('build', (world) => {
  for (const { player, kind, x, crew } of world.commands(Build)) world.map.set(x + player, crew[0], kind.length);
  // @ts-expect-error
  Phase.set(world, 'over');
});
const towers = defineKit('towers', [build], { input: { pressed: ['sell'], commands: [Build] }, settings });
const talk = defineDialogue({ hello: { text: 'Hello' } });
const unnamed: Kit = defineKit('unnamed', []);

const game = defineGame({
  id: 'typed',
  input: { pressed: ['wave'] },
  systems: [talk, unnamed, ...talk.pauses([Phase.during('play', [when(() => true, [platformer(), towers])])])],
  players: ({ crew }) => crew,
  bot: () => () => ['jump', 'sell'],
});
const sim = createSimulation(game, { settings: { crew: 3 } });
sim.step({ actions: ['wave', 'jump', 'sell', 'answer'], axes: { choice: 1 }, commands: [Build.with({ kind: 'ice' })] });
sim.fork().step(['jump']);
// @ts-expect-error
sim.step(['jmup']);
// @ts-expect-error
Build.with({ kind: 'fire' });
// @ts-expect-error
createSimulation(game, { settings: { crow: 3 } });

const bare = defineGame({ id: 'bare', systems: [] });
// @ts-expect-error
createSimulation(bare).step(['jump']);
createSimulation(extendGame(bare, { id: 'mod', append: [platformer()] })).step(['jump']);

export const games: Game[] = [game, bare];
