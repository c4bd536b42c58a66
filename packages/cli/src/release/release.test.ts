import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createProject, tickloom } from './project.fixture.ts';

const NEW_FIELD = ['isOpen: false', 'isOpen: false, weight: 1'];
const TUNED = ['steps += 1', 'steps += 2'];
const RENAMED = ['coins: 0', 'gold: 0'];

const outcome = (code, words) => ({ code, said: expect.stringContaining(words) });

async function released(...changes) {
  const project = createProject(...changes);
  expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 1 in releases/version-1.'));
  return project;
}

describe('tickloom release', () => {
  it('keeps a game with commands and outside state, and asks to migrate only what its author declared', async () => {
    const project = await released(
      ['convertState, ', 'convertState, defineCommand, '],
      ["pressed: ['walk']", "pressed: ['walk'], commands: [defineCommand('open', { chest: field.entity() })]"],
      [
        'steps: 0,',
        'steps: 0, seen: field.outside({ create: () => new Set(), save: (set) => [...set], load: (list) => new Set(list) }),',
      ],
    );
    expect(await tickloom('release')).toEqual(outcome(0, 'already kept'));
    project.edit(RENAMED);
    const { said } = await tickloom('release');
    expect(said.match(/\w+State\(save.*/g)).toEqual([expect.stringContaining("'Chest.coins', 'Chest.gold'")]);
    project.follow(said);
    expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 2'));
  });

  it('keeps nothing more for a build with the same rules, and adds to what it has after a new field', async () => {
    const project = await released();
    expect(await tickloom('release')).toEqual(outcome(0, 'already kept'));
    project.edit(NEW_FIELD);
    expect((await tickloom('release')).code).toBe(0);
    expect(readdirSync('releases')).toEqual(['version-1', 'version-1-build-2']);

    project.edit(['weight', 'mass']);
    expect(await tickloom('release')).toEqual(outcome(1, "renameState(save, 'Chest.weight', 'Chest.mass')"));
  });

  it.each([
    ['a tuned number', TUNED],
    ['an edit to a level that no play reached', ["'loft', [1, 0]", "'loft', [1, 1]"]],
  ])('asks for a new version and nothing else after %s', async (_, change) => {
    const project = await released();
    project.edit(change);
    const { code, said } = await tickloom('release');
    expect([code, readdirSync('releases')]).toEqual([1, ['version-1']]);
    expect(said).toMatch(/plays differently.*version: 2,/s);
    expect(said).not.toContain('migrate');
    project.follow(said);
    expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 2'));
  });

  it.each([
    ['a renamed field', [RENAMED], "renameState(save, 'Chest.coins', 'Chest.gold')"],
    ['a renamed field beside a new one', [['fear: 2', 'dread: 2, age: 1']], "'Ghost.fear', 'Ghost.dread'"],
    ['a removed field', [[', fear: 2', '']], "dropState(save, 'Ghost.fear')"],
    ['a field of another kind', [['fear: 2', 'fear: true']], "convertState(save, 'Ghost.fear', () => true)"],
    [
      'a renamed component and field',
      [
        ["'Ghost'", "'Spirit'"],
        ['fear', 'dread'],
      ],
      "'Spirit.fear', 'Spirit.dread'",
    ],
    ['a removed component', [['Chest, Ghost,', 'Chest,']], "dropState(save, 'Ghost')"],
    ['a removed kit', [[", defineKit('weather', [], { uses: [Sky] })", '']], "dropState(save, 'Sky')"],
    ["a renamed member of a component's enum", [["'sly'", "'coy'"]], "value === 'sly' ? 'coy' : value"],
    ["a removed member of a resource's enum", [[", 'finale'", '']], "value === 'finale' ? 'start' : value"],
    ['a renamed carried field', [['wins', 'victories']], "'Legacy.wins', 'Legacy.victories'"],
    ['a renamed first level', [["'town'", "'village'"]], "renameLevel(save, 'town', 'village')"],
    [
      'two renamed levels',
      [
        ["'cave'", "'mine'"],
        ["'loft'", "'attic'"],
      ],
      "renameLevel(save, 'loft', 'attic')",
    ],
    ['a renamed choice', [['fast:', 'quick:']], "pace: 'quick'"],
    ['a narrower setting', [['max: 9', 'max: 5']], 'lives: 5'],
  ])('stops after %s, with a migration that works as it is pasted', async (_, changes, step) => {
    const project = await released();
    project.edit(...changes);
    const refused = await tickloom('release');
    expect(refused).toEqual(outcome(1, step));
    project.follow(refused.said);
    expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 2'));
  });

  it('shows only the new step to a game that has a migration', async () => {
    const project = await released();
    project.edit(RENAMED);
    project.follow((await tickloom('release')).said);
    await tickloom('release');

    project.edit([' gold: 0', ' gems: 0']);
    const { said } = await tickloom('release');
    expect(said).toContain("if (version < 3) {\n    save = renameState(save, 'Chest.gold', 'Chest.gems');\n  }");
    project.follow(said);
    expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 3'));
  });

  it('leaves the state of a kit to its own migration', async () => {
    const project = await released();
    const migration = "version: 2, migrate: (save) => renameState(save, 'Sky.rain', 'Sky.wet')";
    project.edit(['rain: 0', 'wet: 0'], ['uses: [Sky]', `uses: [Sky], ${migration}`]);
    expect(await tickloom('release')).toEqual(outcome(0, 'Kept version 1'));

    project.edit(RENAMED);
    const { said } = await tickloom('release');
    expect(said).toContain('Chest.coins');
    expect(said).not.toContain('Sky');
  });

  const migrating = (code) => ['clock: 20,', `clock: 20, migrate: (save) => ${code},`];
  const RAISED = ['version: 1', 'version: 2'];

  it.each([
    ['a changed id', [["'quest'", "'saga'"]], 'Change it back to "quest"'],
    ['a removed level', [[", level('loft', [1, 0])", '']], 'Keep it in the list'],
    ['a resource that is no longer carried', [['carry: [Legacy],', '']], 'would lose progress'],
    [
      'a migration under the same version',
      [RENAMED, migrating("renameState(save, 'Chest.coins', 'Chest.gold')")],
      'runs only on older saves, so set "version: 2"',
    ],
    ['a migration that throws', [RAISED, migrating('save.stat.tick')], 'could not be opened: Cannot read'],
    [
      'a migration that throws for progress alone',
      [
        RAISED,
        ['wins', 'won'],
        migrating("save.state.components.Chest.fields && renameState(save, 'Legacy.wins', 'Legacy.won')"),
      ],
      'must pass over what a save lacks',
    ],
    ['a setup that names a renamed level', [["level('town'", "level('village'"]], 'There is no level "town"'],
  ])('stops after %s', async (_, changes, words) => {
    (await released()).edit(...changes);
    expect(await tickloom('release')).toEqual(outcome(1, words));
  });

  it('stops at a lowered version', async () => {
    const project = createProject(RAISED);
    await tickloom('release');
    project.edit(['version: 2', 'version: 1']);
    expect(await tickloom('release')).toEqual(outcome(1, 'set "version: 3"'));
  });

  it('covers every member of an enum in a game that has no room for another entity', async () => {
    const project = await released(['clock: 20,', 'clock: 20, capacity: () => 1,']);
    project.edit(["'sly'", "'coy'"]);
    expect(await tickloom('release')).toEqual(outcome(1, "value === 'sly'"));
  });

  it('warns of a fault that it meets, and lets it be mended under the same version', async () => {
    const project = createProject(["world.end('won', 'Home.')", "throw new Error('Lost.')"]);
    expect(await tickloom('release')).toEqual(outcome(0, '"tickloom run . --input bot --seed 1" shows'));
    project.edit(["throw new Error('Lost.')", "world.end('won', 'Home.')"]);
    expect((await tickloom('release')).code).toBe(0);
  });

  it('keeps nothing of a game that does not replay', async () => {
    createProject(['const walk', 'let hidden = 0;\nconst walk'], ['steps += 1', 'steps += ++hidden']);
    expect(await tickloom('release')).toEqual(outcome(1, 'The same seed and inputs gave another game'));
    expect(existsSync('releases')).toBe(false);
  });

  it('names a kept file that is damaged', async () => {
    await released();
    writeFileSync('releases/mine.tickloom', '{');
    expect(await tickloom('release')).toEqual(outcome(2, 'mine.tickloom could not be read'));
  });
});

describe('tickloom zip', () => {
  function build() {
    mkdirSync('dist', { recursive: true });
    for (const file of ['index.html', 'licenses.txt']) writeFileSync(`dist/${file}`, '');
  }
  const zip = async () => ({ ...(await tickloom('zip', 'dist', '--out', 'a.zip')), isPacked: existsSync('a.zip') });

  it('keeps a release', async () => {
    createProject();
    build();
    expect(await zip()).toEqual({ ...outcome(0, 'Kept version 1'), isPacked: true });
  });

  it.each([
    ["cannot open its players' saves", RENAMED, 1, 'renameState'],
    ['cannot be checked against its releases', ['export default', 'export const game ='], 2, 'is not a game'],
  ])('packs no game that %s', async (_, change, code, words) => {
    (await released()).edit(change);
    build();
    expect(await zip()).toEqual({ ...outcome(code, words), isPacked: false });
  });

  it('packs no site that was built before the last edit', async () => {
    createProject();
    build();
    const aMinuteAgo = new Date(Date.now() - 60_000);
    for (const file of ['dist/index.html', 'package.json']) utimesSync(file, aMinuteAgo, aMinuteAgo);
    expect(await zip()).toEqual({ ...outcome(2, 'built before game.js was last edited'), isPacked: false });
  });

  it('takes neither a log nor a file from the future for an edit', async () => {
    createProject();
    build();
    writeFileSync('build.log', '');
    const tomorrow = new Date(Date.now() + 86_400_000);
    utimesSync('game.js', tomorrow, tomorrow);
    expect(await zip()).toMatchObject({ code: 0, isPacked: true });
  });
});

describe('tickloom verify, after an edit', () => {
  it.each([
    ['passes with a new field', [NEW_FIELD], 0, 'earlier rules, which played it the same way'],
    ['says that a replay is of an earlier version', [TUNED, ['version: 1', 'version: 2']], 1, 'still opens as a save'],
    ['suggests a new version for a tuned number', [TUNED], 1, 'raise their version'],
    ['shows the migration for a renamed field', [RENAMED], 2, "renameState(save, 'Chest.coins', 'Chest.gold')"],
  ])('%s', async (_, changes, code, words) => {
    const project = createProject();
    await tickloom('run', '.', '--out', 'a.tickloom');
    project.edit(...changes);
    expect(await tickloom('verify', '.', 'a.tickloom')).toEqual(outcome(code, words));
  });
});
