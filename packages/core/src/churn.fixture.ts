import { autoplay, defineComponent, defineResource, defineSystem, field, without } from './index.ts';
import { sandboxGame } from './sandbox.fixture.ts';

const Mote = defineComponent('Mote', {
  mass: 1,
  charge: field.number('i32'),
  awake: false,
  mood: field.enum(['calm', 'cross']),
  friend: field.entity(),
  notes: field.json([]),
});
const Marked = defineComponent('Marked', {});
const Ledger = defineResource('Ledger', { total: 0, last: field.entity(), marks: field.grid() });
const input = { pressed: ['spawn', 'kill'], held: ['stir'], axes: { tilt: { min: -5, max: 5 } } };

const churn = defineSystem('churn', (world) => {
  const { dice } = world;
  const ledger = world.resource(Ledger);
  const controls = world.input(input);
  if (world.query(Mote).length < 30 && (controls.has('spawn') || dice.chance(0.3))) {
    ledger.last = world.spawn(Mote.with({ mass: dice.fraction(), friend: ledger.last }));
  }
  for (const entity of world.query(Mote, without(Marked))) {
    const mote = world.get(entity, Mote);
    ledger.total += mote.mass * (mote.friend ?? 0) * dice.heading().x + world.input(input, 1).axis('tilt');
    mote.charge += controls.axis('tilt');
    mote.awake = controls.has('stir');
    if (dice.chance(0.05)) Object.assign(mote, { mood: 'cross', notes: [...mote.notes, { tick: world.tick }] });
    if (dice.chance(0.05)) world.add(entity, Marked);
  }
  for (const entity of world.query(Marked)) {
    if (controls.has('kill') || dice.chance(0.2)) world.despawn(entity);
    else if (dice.fraction() < 0.2) world.remove(entity, Marked);
  }
  world.map.set(dice.integer(0, 2), 0, dice.integer(0, 3));
  if (dice.chance(0.05)) ledger.marks.reset(dice.integer(1, 4), 2);
});

/** A game for two that uses every kind of field and input, and spawns and despawns all the time. */
export const churnGame = (changes = {}) =>
  sandboxGame({
    id: 'churn',
    picture: ['...'],
    input,
    players: () => 2,
    uses: [Mote, Marked, Ledger],
    systems: [churn],
    ...changes,
  });

/** Plays random input on a run or a simulation, and returns the hash after each tick. */
export function playRandomly(target, ticks, seed = 0) {
  const simulation = target.simulation ?? target;
  const next = autoplay(simulation, 'random', seed);
  return Array.from({ length: ticks }, () => {
    target.step(...next());
    return simulation.hash();
  });
}
