import { expect, it } from 'vitest';
import { createSimulation, defineKit, defineResource, defineSystem, extendGame } from '../index.ts';
import { sandboxGame } from '../sandbox.fixture.ts';

const Weather = defineResource('Weather', { rain: 3 });

function wiring() {
  const ran = [];
  const note = (name) => defineSystem(name, () => ran.push(name));
  const kit = defineKit('sky', [note('clouds'), defineKit('storm', [note('rain')])], { uses: [Weather] });
  return { ran, note, game: sandboxGame({ systems: [note('first'), kit, note('last')] }) };
}

it("runs a kit's systems where the kit is listed, and installs its state", () => {
  const { ran, game } = wiring();
  const sim = createSimulation(game);
  sim.step();
  expect(ran).toEqual(['first', 'clouds', 'rain', 'last']);
  expect(sim.world.resource(Weather).rain).toBe(3);
});

it("lets another game put a system between a kit's own", () => {
  const { ran, note, game } = wiring();
  createSimulation(extendGame(game, { id: 'windy', before: { rain: [note('wind')] } })).step();
  expect(ran).toEqual(['first', 'clouds', 'wind', 'rain', 'last']);
});
