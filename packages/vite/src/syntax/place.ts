import { SourceMap, type SourceMapPayload } from 'node:module';

/** A place in a file, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Where a place in compiled code came from. */
export function originalPlace({ mappings }: { readonly mappings: string }, { line, column }: Place): Place | undefined {
  const payload: SourceMapPayload = {
    version: 3,
    file: '',
    sourceRoot: '',
    sources: [''],
    sourcesContent: [],
    names: [],
    mappings,
  };
  const entry = new SourceMap(payload).findEntry(line - 1, column - 1);
  return 'originalLine' in entry ? { line: entry.originalLine + 1, column: entry.originalColumn + 1 } : undefined;
}

/** The lines around a place, with a mark under it, laid out as Vite's own are. */
export function codeFrame(source: string, { line, column }: Place): string {
  const first = Math.max(1, line - 2);
  const width = String(line + 2).length;
  return source
    .split(/\r?\n/)
    .slice(first - 1, line + 2)
    .flatMap((text, index) => [
      `${String(first + index).padEnd(width)} |  ${text}`,
      ...(first + index === line ? [`${' '.repeat(width)} |  ${' '.repeat(column - 1)}^`] : []),
    ])
    .join('\n');
}
