import { parseArgs } from 'node:util';
import { messageOf } from '@tickloom/core';
import { soakMatch } from './online/soak-match.ts';

const { values } = parseArgs({
  options: { matches: { type: 'string', default: '1000' }, from: { type: 'string', default: '0' } },
});
if (![values.matches, values.from].every((text) => /^\d+$/.test(text))) {
  console.error('--matches and --from take whole numbers.');
  process.exit(2);
}

const total = { matches: 0, failed: 0, ticks: 0, presses: 0, rollbacks: 0 };
while (total.matches < Number(values.matches)) {
  try {
    const report = soakMatch(Number(values.from) + total.matches++);
    for (const key of ['ticks', 'presses', 'rollbacks'] as const) total[key] += report[key];
  } catch (error) {
    total.failed++;
    console.error(messageOf(error));
  }
  if (total.matches % 50 === 0) console.error(`${total.matches} played, ${Math.round(process.uptime())} s in...`);
}
console.log(JSON.stringify(total));
process.exitCode = total.failed > 0 ? 1 : 0;
