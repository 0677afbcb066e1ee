import { parse, type AnyNode, type MemberExpression, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { childrenOf, compat, isTooNew } from './support.ts';

const builtIns = compat.javascript.builtins;
const GLOBALS = new Map([...childrenOf(compat.api), ...childrenOf(builtIns)]);

/** Names that only newer engines have, on whatever object. A bundle does not say which it is. */
function newOnlyMembers(owners: typeof GLOBALS): Set<string> {
  const members = (of: typeof GLOBALS) => [...of.values()].flatMap(childrenOf);
  const old = members(GLOBALS).filter(([, feature]) => !isTooNew(feature));
  const oldNames = new Set(old.map(([name]) => name.replace(/_static$/, '')));
  return new Set(
    members(owners)
      .map(([name]) => name)
      .filter((name) => !oldNames.has(name)),
  );
}

const NEW_IN_LANGUAGE = newOnlyMembers(new Map(childrenOf(builtIns)));
const NEW_IN_BROWSER = newOnlyMembers(GLOBALS);

// Named groups and Unicode properties are in ES2018, but came one version later.
const NEW_PATTERN = /\\p\{|\(\?<[a-z]/i;

/** What a script uses that the old engine lacks: one entry for each use. */
export function scriptFaults(code: string): string[] {
  let program: Program;
  try {
    // `import()` came with Chromium 63, two years before the standard had it.
    program = parse(code.replace(/\bimport\(/g, 'load('), {
      ecmaVersion: 2018,
      sourceType: 'module',
    });
  } catch (error) {
    return [`syntax: ${messageOf(error)}`];
  }

  const nodes: AnyNode[] = [];
  full(program, (node) => nodes.push(node as AnyNode));
  const ownNames = new Set(nodes.flatMap(namesDefinedBy));
  return nodes.flatMap((node) => faultOf(node, ownNames) ?? []);
}

function faultOf(node: AnyNode, ownNames: Set<string>): string | undefined {
  switch (node.type) {
    case 'Identifier':
      return isTooNew(GLOBALS.get(node.name)) ? node.name : undefined;
    case 'MemberExpression':
      return staticFault(node);
    case 'CallExpression': {
      if (node.callee.type !== 'MemberExpression' || staticFault(node.callee)) return undefined;
      const name = memberName(node.callee);
      const isNew = NEW_IN_LANGUAGE.has(name) || (NEW_IN_BROWSER.has(name) && !ownNames.has(name));
      return isNew ? `.${name}()` : undefined;
    }
    // The bundler turns a pattern that is too new into a string, which fails when it is run.
    case 'Literal':
      return patternFault(node.regex?.pattern ?? String(node.value));
    case 'TemplateLiteral':
      return patternFault(node.quasis.map(({ value }) => value.cooked).join(''));
    default:
      return undefined;
  }
}

function patternFault(text: string): string | undefined {
  return NEW_PATTERN.test(text) ? `the pattern ${text}` : undefined;
}

function memberName({ computed, property }: MemberExpression): string {
  return !computed && property.type === 'Identifier' ? property.name : '';
}

/** Such as `Object.fromEntries`, `navigator.wakeLock` or `window.ResizeObserver`. */
function staticFault(node: MemberExpression): string | undefined {
  if (node.object.type !== 'Identifier') return undefined;
  const [owner, name] = [node.object.name, memberName(node)];
  const members = GLOBALS.get(owner) ?? GLOBALS.get(owner.replace(/^./, (c) => c.toUpperCase()));
  const onGlobal = ['window', 'self'].includes(owner) ? GLOBALS.get(name) : undefined;
  const feature = onGlobal ?? members?.[`${name}_static`] ?? members?.[name];
  return isTooNew(feature) ? `${owner}.${name}` : undefined;
}

function namesDefinedBy(node: AnyNode): string[] {
  if (node.type === 'Property' || node.type === 'MethodDefinition') {
    return node.key.type === 'Identifier' ? [node.key.name] : [];
  }
  const isAssigned = node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression';
  return isAssigned ? [memberName(node.left as MemberExpression)] : [];
}
