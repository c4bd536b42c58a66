import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

it("checks the names that kits bring, and refuses a view's writes", () => {
  const file = fileURLToPath(new URL('types.fixture.ts', import.meta.url));
  const program = ts.createProgram([file], {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    customConditions: ['@tickloom/source'],
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  const problems = program.getSemanticDiagnostics(program.getSourceFile(file)).map(({ file, start, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    return `${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
  expect(problems).toEqual([]);
}, 60_000);
