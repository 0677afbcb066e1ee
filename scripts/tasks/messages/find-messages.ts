import { parseSync, Visitor, type ESTree } from 'vite';

const CALLEES = new Set(['t', 'secondT', 'msg', 'fault', 'rich']);
const MAY_HAVE_CALLS = new RegExp(`\\b(${[...CALLEES].join('|')})\\(`);

/** One place where the code says something. */
export interface Use {
  source: string;
  start: number;
  end: number;
  /** The values that it is given. Absent when the code does not spell them out. */
  names?: string[];
  /** It is worded as its module loads, before anybody's language is known. */
  isEarly: boolean;
}

function literalsIn(node: ESTree.Argument | undefined): Pick<Use, 'source' | 'start' | 'end'>[] {
  if (node?.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap(literalsIn);
  if (node?.type !== 'Literal' && node?.type !== 'TemplateLiteral') return [];
  const source = node.type === 'Literal' ? node.value : node.quasis[0]?.value.cooked;
  return typeof source === 'string' ? [{ source, start: node.start, end: node.end }] : [];
}

function namesIn(node: ESTree.Argument | undefined): string[] | undefined {
  if (!node) return [];
  if (node.type !== 'ObjectExpression') return undefined;
  const names = node.properties.flatMap((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : [],
  );
  return names.length === node.properties.length ? names : undefined;
}

export function findMessages(path: string, code: string): Use[] {
  if (!MAY_HAVE_CALLS.test(code)) return [];
  const uses: Use[] = [];
  let depth = 0;
  const enter = (): void => void (depth += 1);
  const leave = (): void => void (depth -= 1);

  new Visitor({
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    ArrowFunctionExpression: enter,
    'FunctionDeclaration:exit': leave,
    'FunctionExpression:exit': leave,
    'ArrowFunctionExpression:exit': leave,
    CallExpression({ callee: called, arguments: [text, values] }) {
      const callee = called.type === 'MemberExpression' ? called.property : called;
      if (callee.type !== 'Identifier' || !CALLEES.has(callee.name)) return;
      const isEarly = depth === 0 && (callee.name === 't' || callee.name === 'rich');
      for (const literal of literalsIn(text))
        uses.push({ ...literal, names: namesIn(values), isEarly });
    },
  }).visit(parseSync(path, code).program);
  return uses;
}
