import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import type { SuiteResult } from './run-suite.ts';
import type { Row } from './suite.ts';

/** The machine and the runtime, in one line. */
export function describeHardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const processor = `${cpus()[0]?.model.trim() ?? 'Unknown processor'}, ${availableParallelism()} cores`;
  return `${processor}, ${memory}, ${platform()} ${arch()}, Node ${process.versions.node}`;
}

/** A suite's result as Markdown that also reads well in a terminal. */
export function formatSuite(id: string, { title, rows, verdicts, disagreements }: SuiteResult): string {
  const contenders = Object.keys(rows[0].medians);
  const cells = rows.map((row) => [
    row.case,
    `${row.metric} (${row.unit})`,
    ...contenders.map((contender) => formatCell(row, contender)),
  ]);
  return [
    `## ${title} (${id})`,
    '',
    ...formatTable(['Case', 'Metric', ...contenders], cells),
    '',
    ...verdicts.map(
      ({ met, target, measured }) => `- ${met ? 'Met' : 'MISSED'}: ${target}. Measured ${round(measured)}.`,
    ),
    ...disagreements.map((disagreement) => `- ANSWERS DIFFER: ${disagreement}`),
    '',
  ].join('\n');
}

/** Such as `120 [110-180] (2.5x)`: the median, the range of the rounds, and a peer's ratio. */
function formatCell({ medians, ranges, ratios }: Row, contender: string): string {
  const [lowest, highest] = ranges[contender];
  const range = lowest < highest ? ` [${round(lowest)}-${round(highest)}]` : '';
  return round(medians[contender]) + range + (contender in ratios ? ` (${round(ratios[contender])}x)` : '');
}

function formatTable(header: readonly string[], body: readonly (readonly string[])[]): string[] {
  const widths = header.map((title, column) => Math.max(title.length, ...body.map((cells) => cells[column].length)));
  return [header, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
}

function round(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
