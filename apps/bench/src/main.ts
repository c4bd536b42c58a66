import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeHardware, formatSuite } from './harness/report.ts';
import { runSuite, type SuiteResult } from './harness/run-suite.ts';
import type { Settings, Trial } from './harness/suite.ts';
import { runInProcess } from './harness/trial-process.ts';
import { loadSuite, SUITE_IDS } from './suites/index.ts';

const DEFAULT_ROUNDS = 3;
const USAGE = `Usage: npm run bench -- [options]

  --only <suite>   Run just this suite; may be repeated. One of: ${SUITE_IDS.join(', ')}
  --case <name>    Run just this case, such as one map; may be repeated
  --maps <folder>  Use a folder's Moving AI .map and .map.scen files instead of generated maps
  --rounds <n>     Give each contender at most this many trials a case. Default ${DEFAULT_ROUNDS}
  --quick          One short round: enough to see that it runs, not to quote
  --json           Print the results as JSON`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      only: { type: 'string', multiple: true },
      case: { type: 'string', multiple: true },
      maps: { type: 'string' },
      rounds: { type: 'string', default: String(DEFAULT_ROUNDS) },
      quick: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error(`--rounds is a whole number from 1, not "${values.rounds}".`);
  // npm runs scripts in the package's folder, and keeps the user's own in INIT_CWD.
  const maps = values.maps === undefined ? undefined : resolve(process.env.INIT_CWD ?? '.', values.maps);
  const settings: Settings = { quick: values.quick, maps };

  const chosen = await Promise.all(
    (values.only ?? SUITE_IDS).map(async (id) => {
      const suite = await loadSuite(id);
      return { id, suite, allCases: suite.cases(settings) };
    }),
  );
  const known = new Set(chosen.flatMap(({ allCases }) => allCases));
  const unknown = values.case?.find((name) => !known.has(name));
  if (unknown !== undefined) throw new Error(`There is no case "${unknown}". Choose from: ${[...known].join(', ')}`);

  const hardware = describeHardware();
  if (!values.json) console.log(`${hardware}\n`);
  const suites: Record<string, SuiteResult> = {};
  for (const { id, suite, allCases } of chosen) {
    const cases = allCases.filter((name) => values.case?.includes(name) ?? true);
    if (cases.length === 0) continue;
    console.error(`Running ${id}, ${Math.round(process.uptime())} s in...`);
    const rounds = settings.quick ? 1 : Math.min(suite.rounds ?? Infinity, Number(values.rounds));
    const runTrial = (caseName: string, contender: string): Promise<Trial> =>
      runInProcess({ suite: id, caseName, contender, settings });
    suites[id] = await runSuite(suite, { cases, rounds, runTrial });
    if (suites[id].disagreements.length > 0) process.exitCode = 1;
    if (!values.json) console.log(formatSuite(id, suites[id]));
  }
  if (values.json) console.log(JSON.stringify({ hardware, settings, suites }, undefined, 2));
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
