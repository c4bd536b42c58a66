import ts from 'typescript';

const ANY_MEANING = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Alias;

/** What a piece of a story needs in order to run by itself. */
export interface Dependencies {
  /** The names to import from each package, with `type` before those that are only types. */
  readonly imports: ReadonlyMap<string, ReadonlySet<string>>;
  /** The specifier of each default import, by its name. */
  readonly defaults: ReadonlyMap<string, string>;
  /** Statements of stories and fixtures, each after those that it uses. */
  readonly statements: readonly ts.Statement[];
}

/** Follows every name in some nodes, through stories and fixtures, as far as the packages' exports. */
export function dependenciesOf(checker: ts.TypeChecker, roots: readonly ts.Node[]): Dependencies {
  const imports = new Map<string, Set<string>>();
  const defaults = new Map<string, string>();
  const seen = new Set<ts.Statement>();
  const statements: ts.Statement[] = [];

  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) && isUse(node) && checker.resolveName(node.text, node, ANY_MEANING, false);
    if (symbol) follow(symbol);
    ts.forEachChild(node, visit);
  }

  function follow(symbol: ts.Symbol): void {
    const [local] = symbol.declarations ?? [];
    if (local && ts.isImportClause(local)) {
      defaults.set(symbol.name, local.parent.moduleSpecifier.getText().slice(1, -1));
      return;
    }
    const isImported = (symbol.flags & ts.SymbolFlags.Alias) !== 0;
    const target = isImported ? checker.getAliasedSymbol(symbol) : symbol;
    const [declaration] = target.declarations ?? [];
    const file = declaration?.getSourceFile().fileName ?? '';
    if (/\.(stories|fixture)\.ts$/.test(file)) inline(declaration);
    else if (isImported) {
      // A story inside a package imports by a relative path. Any other may name one of a package's several entries.
      const named = ts.findAncestor(local, ts.isImportDeclaration)?.moduleSpecifier.getText().slice(1, -1);
      const from = named?.startsWith('@tickloom/')
        ? named
        : `@tickloom/${/.*\/packages\/([^/]+)\/src\//.exec(file)?.[1]}`;
      const name = target.flags & ts.SymbolFlags.Value ? symbol.name : `type ${symbol.name}`;
      imports.set(from, (imports.get(from) ?? new Set<string>()).add(name));
    }
  }

  function inline(declaration: ts.Declaration): void {
    const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
    if (!ts.isStatement(statement) || !ts.isSourceFile(statement.parent) || seen.has(statement)) return;
    seen.add(statement);
    visit(statement);
    statements.push(statement);
  }

  roots.forEach(visit);
  return { imports, defaults, statements };
}

/** Whether a name refers to something in scope, rather than declaring it or naming a property. */
function isUse(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isBindingElement(parent) && parent.propertyName === node) return false;
  return !('name' in parent && parent.name === node);
}
