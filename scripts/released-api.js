// Compares API reports with those of the last release, by asking the compiler whether each released declaration's
// callers would still compile.
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './workspace.js';

/**
 * Types that only Tickloom makes and outsiders only read, so they may gain required members. Outsiders may write any
 * other type, which can therefore gain only optional members and wider unions.
 */
const READ_ONLY_TYPES = new Set([
  'ReadonlyWorld',
  'World',
  'Simulation',
  'Run',
  'Store',
  'Stage',
  'Look',
  'MountedGame',
]);

const PREFIX = 'Released_';

/**
 * @param {Map<string, string>} released The text of each report, by its file's name.
 * @param {Map<string, string>} current
 * @returns {string[]} A sentence for each loss.
 */
export function lossesSinceRelease(released, current) {
  const losses = [];
  /** @type {Map<string, { file: string, code: string }>} By a made-up path, from where imports resolve. */
  const modules = new Map();
  for (const [file, report] of released) {
    const now = current.get(file);
    if (now === undefined) losses.push(`api/${file} is gone, but its entry point has been released.`);
    else if (now !== report) {
      const path = ts.sys.resolvePath(join(ROOT, 'packages/player', `${file}.d.mts`)).replaceAll('\\', '/');
      modules.set(path, { file, code: sideBySide(codeOf(report), codeOf(now)) });
    }
  }

  const { options } = ts.convertCompilerOptionsFromJson({ strict: true, module: 'nodenext', types: [] }, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => modules.get(path)?.code ?? ts.sys.readFile(path);
  const program = ts.createProgram([...modules.keys()], options, host);
  for (const [path, { file }] of modules) {
    const source = program.getSourceFile(path);
    if (!source) throw new Error(`api/${file} could not be compiled.`);
    const lost = lostExports(codeOf(released.get(file) ?? ''), codeOf(current.get(file) ?? ''));
    const problems = lost.length > 0 ? lost : mismatches(source, program.getTypeChecker());
    losses.push(...problems.map((problem) => `api/${file} breaks the last release: ${problem}.`));
  }
  return losses;
}

/** @param {string} report */
function codeOf(report) {
  return ts.createSourceFile('report.d.ts', report.split(/```(?:ts)?/)[1], ts.ScriptTarget.Latest, true);
}

/** @param {ts.Statement} statement */
function declarationOf(statement) {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations[0];
  const isValue = ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement);
  return isValue || isType(statement) ? statement : undefined;
}

/** @param {ts.Node} node */
function isType(node) {
  return ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
}

/** @param {ts.SourceFile} source */
function exportsOf(source) {
  return source.statements.flatMap((statement) => {
    if (ts.isExportAssignment(statement)) return 'default';
    if (ts.isExportDeclaration(statement) && statement.exportClause && ts.isNamedExports(statement.exportClause)) {
      return statement.exportClause.elements.map(({ name }) => name.text);
    }
    const declaration = declarationOf(statement);
    const isExported = declaration && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export;
    return isExported ? (declaration.name?.getText() ?? []) : [];
  });
}

/**
 * @param {ts.SourceFile} released
 * @param {ts.SourceFile} current
 */
function lostExports(released, current) {
  const kept = exportsOf(current);
  return exportsOf(released)
    .filter((name) => !kept.includes(name))
    .map((name) => `"${name}" is no longer exported`);
}

/**
 * The current report, then each released declaration under another name, then a pair of the two to compare. The types
 * that a released declaration mentions are thus the current ones, as they are for a program that has upgraded.
 * @param {ts.SourceFile} released
 * @param {ts.SourceFile} current
 */
function sideBySide(released, current) {
  const added = released.statements.flatMap((statement) => {
    const text = statement.getText();
    if (current.statements.some((kept) => kept.getText() === text)) return [];
    const declaration = declarationOf(statement);
    if (!declaration?.name) return ts.isImportDeclaration(statement) ? text : [];
    const name = declaration.name.getText();
    const at = declaration.name.getStart() - statement.getStart();
    const parameters = isType(declaration) ? declaration.typeParameters : undefined;
    const suffix = parameters ? `<${parameters.map(() => 'any')}>` : '';
    const sides = [PREFIX + name, name].map((side) => (isType(declaration) ? side + suffix : `typeof ${side}`));
    const kind = isType(declaration) && !READ_ONLY_TYPES.has(name) ? 'written' : 'read';
    return [text.slice(0, at) + PREFIX + text.slice(at), `type ${kind}$${name} = [${sides}];`];
  });
  return [current.text, ...added].join('\n');
}

/**
 * @param {ts.SourceFile} source What `sideBySide` wrote.
 * @param {ts.TypeChecker} checker
 */
function mismatches(source, checker) {
  return source.statements.filter(ts.isTypeAliasDeclaration).flatMap(({ name: { text }, type }) => {
    const [kind, name] = text.split('$');
    if (!name || !ts.isTupleTypeNode(type)) return [];
    const [released, current] = type.elements.map((side) => checker.getTypeFromTypeNode(side));
    if (current.flags & ts.TypeFlags.Any && !(released.flags & ts.TypeFlags.Any)) return `"${name}" is gone`;
    const lost = released.isUnion()
      ? undefined
      : released.getProperties().find(({ name }) => !current.getProperty(name));
    if (lost) return `"${name}" has lost "${lost.name}"`;
    if (kind === 'read') {
      return checker.isTypeAssignableTo(current, released) ? [] : `"${name}" cannot be used as it was`;
    }
    return checker.isTypeAssignableTo(released, current) ? [] : `"${name}" no longer accepts all that it did`;
  });
}
