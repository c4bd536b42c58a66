import type { Reference, Row } from './manual.ts';

const COLUMNS: Readonly<Record<string, (row: Row) => string>> = {
  Type: ({ type }) => `\`${type}\``,
  Unit: ({ unit }) => unit,
  Default: (row) => row.default,
  Meaning: ({ meaning }) => meaning,
};

const FIRST_COLUMN = { function: 'Option', constant: 'Member', component: 'Field', type: 'Member' };

/** One export's part of a page, as Markdown. */
export function referenceText(reference: Reference): string {
  const { name, from, kind, call, summary } = reference;
  const code = [`import ${kind === 'type' ? 'type ' : ''}{ ${name} } from '${from}';`, call].filter(Boolean);
  return [`### ${name}`, summary, `\`\`\`ts\n${code.join('\n\n')}\n\`\`\``, tableOf(reference)].join('\n\n');
}

function tableOf({ kind, rows }: Reference): string {
  if (rows.length === 0) return '';
  const shown = rows.map((row) => (kind === 'function' && !row.isOptional ? { ...row, default: '*Required*' } : row));
  const columns = Object.entries(COLUMNS).filter(([, cell]) => shown.some(cell));
  const lines = [
    [FIRST_COLUMN[kind], ...columns.map(([heading]) => heading)],
    Array(columns.length + 1).fill('---'),
    ...shown.map((row) => [`**${row.name}**`, ...columns.map(([, cell]) => cell(row).replaceAll('|', '\\|'))]),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
