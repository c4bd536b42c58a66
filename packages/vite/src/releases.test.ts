import { expect, it } from 'vitest';
import { createProject } from './project.fixture.ts';

const SAVE = {
  ...{ format: 'tickloom', formatVersion: 2, game: 'quest', rewound: false },
  state: { tick: 0, status: 'playing', reason: '', dice: [1, 2, 3, 4], entities: [], components: {}, resources: {} },
  segments: [{ rulesVersion: 1, settings: {}, start: { seed: 0 }, ticks: 0, inputs: [], checkpoints: [[0, '']] }],
};

it('stops the build of a game that breaks with its releases, and still serves it', async () => {
  const project = await createProject({
    'package.json': '{ "type": "module", "main": "rules.js" }',
    'rules.js': "export default { id: 'saga', systems: [], actions: [] };",
    'game.ts': "import game from './rules.js'; console.log(game);",
  });
  expect(await project.build()).toContain('saga');

  await project.write({ 'releases/version-1/play-1.tickloom': JSON.stringify(SAVE) });
  await expect(project.build()).rejects.toThrow('Change it back to "quest"');
  expect(await (await project.serve()).code('/rules.js')).toContain('saga');
});
