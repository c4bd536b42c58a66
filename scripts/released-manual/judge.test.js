import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileExamples, runExamples } from './examples.js';
import { judge } from './judge.js';

const lost = ['stepper', 'stepper(blocks)'].map((name) => ({ specifier: '@tickloom/core', name, page: 'rpg.md' }));
const failed = new Map([['rpg.md:9', 'throws']]);
const accepted = { name: 'stepper', changeset: 'steps.md', examples: ['rpg.md:9'] };
const changesets = new Map([['steps.md', 'Replace `stepper` with `takeStep`.']]);

test('a lost export is named once, without its members', () => {
  assert.deepEqual(judge({ lost, failed }, [], changesets), [
    '@tickloom/core no longer has stepper, which rpg.md showed.',
    'The example rpg.md:9 throws',
  ]);
});

test('a break with its upgrade step is accepted', () => {
  assert.deepEqual(judge({ lost, failed }, [accepted], changesets), []);
});

test('a break needs a changeset that mentions it', () => {
  assert.match(judge({ lost, failed }, [accepted], new Map()).join(), /does not exist/);
  assert.match(
    judge({ lost, failed }, [accepted], new Map([['steps.md', 'Faster.']])).join(),
    /never mentions stepper/,
  );
});

test('a break may not excuse an example that works', () => {
  assert.match(judge({ lost, failed: new Map() }, [accepted], changesets).join(), /no failing example/);
});

test('an example fails if it does not compile, or if it throws', async () => {
  const examples = ['new Grid(2, 2)', 'new Grid()', "JSON.parse('')"].map((code, at) => ({
    id: `grid.md:${at}`,
    code: `import { Grid } from '@tickloom/grid';\n${code};\n`,
  }));
  assert.deepEqual([...compileExamples(examples, []).problems.keys()], ['grid.md:1']);
  assert.deepEqual([...(await runExamples([examples[0], examples[2]])).keys()], ['grid.md:2']);
});
