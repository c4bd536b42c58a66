import ts from 'typescript';
import type { Reference, Row } from '../pages/manual.ts';
import { readDocComment } from './doc-comment.ts';
import { ENTRY_POINTS } from './workspace.ts';

/** Describes every export of the packages that have pages. Of two with one name, the earlier package's is kept. */
export function readReferences(program: ts.Program): Record<string, Reference> {
  const checker = program.getTypeChecker();
  const references: Record<string, Reference> = {};
  for (const { from, file } of ENTRY_POINTS) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} exports nothing.`);
    for (const alias of checker.getExportsOfModule(module)) {
      const symbol = checker.getAliasedSymbol(alias);
      references[alias.name] ??= { name: alias.name, from, summary: commentOf(symbol), ...shapeOf(symbol) };
    }
  }
  return references;

  function commentOf(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(checker));
  }

  function shapeOf(symbol: ts.Symbol): Pick<Reference, 'kind' | 'call' | 'rows'> {
    const [node] = symbol.declarations ?? [];
    if (ts.isInterfaceDeclaration(node)) return { kind: 'type', rows: membersOf(node) };
    if (ts.isFunctionDeclaration(node)) {
      const options = node.parameters.filter(isOptions);
      return { kind: 'function', call: callOf(node), rows: options.flatMap(membersOf) };
    }
    if (!ts.isVariableDeclaration(node)) return { kind: 'type', rows: [] };
    const made = node.initializer;
    const isComponent = made && ts.isCallExpression(made) && made.expression.getText() === 'defineComponent';
    return isComponent ? { kind: 'component', rows: fieldsOf(made.arguments[1]) } : { kind: 'constant', rows: [] };
  }

  function membersOf(node: ts.Node): Row[] {
    const members = checker.getNonNullableType(checker.getTypeAtLocation(node)).getProperties();
    return members.map((member) => {
      const type = writtenType(member.declarations?.[0]) ?? checker.typeToString(checker.getTypeOfSymbol(member));
      const isOptional = (member.flags & ts.SymbolFlags.Optional) !== 0;
      return { name: member.name, type, isOptional, ...readDocComment(commentOf(member), type) };
    });
  }

  /** A component's schema is its defaults, unless a field is declared by a call. */
  function fieldsOf(schema: ts.Expression): Row[] {
    return checker
      .getTypeAtLocation(schema)
      .getProperties()
      .map((field) => {
        const node = field.valueDeclaration;
        const value = node && ts.isPropertyAssignment(node) ? node.initializer : undefined;
        const held = checker.typeToString(
          checker.getWidenedType(checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(field))),
        );
        const type = held.replace(/^(\w+)Field\b.*/, (_, kind: string) =>
          kind === 'Entity' ? kind : kind.toLowerCase(),
        );
        const written = value
          ? oneLine(value).replace(/^field\.number\('\w+'(?:, (.+))?\)$/, (_, given = '0') => given)
          : '';
        const first = /^(-?[\d.]+|true|false)$/.test(written) ? written : '';
        return { name: field.name, type, isOptional: true, ...readDocComment(commentOf(field), type), default: first };
      });
  }
}

function isOptions({ name, type }: ts.ParameterDeclaration): boolean {
  return ts.isObjectBindingPattern(name) || /^(\w+Options|Art|Sheet)\b/.test(type?.getText() ?? '');
}

function callOf({ name, parameters, type }: ts.FunctionDeclaration): string {
  return `${name?.text}(${parametersOf(parameters)})${type ? `: ${oneLine(type)}` : ''}`;
}

function parametersOf(parameters: readonly ts.ParameterDeclaration[]): string {
  const written = parameters.map((parameter) => {
    const { name, type, initializer } = parameter;
    if (ts.isIdentifier(name)) return oneLine(parameter);
    return `options${initializer ? '?' : ''}${type ? `: ${oneLine(type)}` : ''}`;
  });
  return written.join(', ');
}

/** As the source has it, which keeps names such as `Colour` that the compiler would spell out. */
function writtenType(node: ts.Declaration | undefined): string | undefined {
  if (node && ts.isPropertySignature(node) && node.type) return oneLine(node.type);
  if (node && ts.isMethodSignature(node) && node.type)
    return `(${parametersOf(node.parameters)}) => ${oneLine(node.type)}`;
  return undefined;
}

function oneLine(node: ts.Node): string {
  return node
    .getText()
    .replace(/\/\*\*.*?\*\/|\breadonly (?=\w+\??:)/gs, '')
    .replace(/\s+/g, ' ');
}
