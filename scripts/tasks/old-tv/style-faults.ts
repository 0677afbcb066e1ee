import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type Declaration } from 'postcss';
import { childrenOf, compat, isTooNew } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

// MDN lists these in groups, or under a name that it shares with an older feature.
const NEW_UNITS = /\d(?:[dsl]v(?:h|w|min|max)|cq(?:w|h|i|b|min|max)|r?lh)\b/g;
const NEW_COLOURS = /(?:rgb|hsl)a?\([^,()]* [^,()]*\)/g;
const NEW_MEDIA_RANGE = /[<>]/g;
/** The old engine's names for `margin-inline-start` and the like, which Firefox does not know. */
const OLD_LOGICAL_SIDE = /^-webkit-((?:margin|padding)-(?:start|end))$/;

const FUNCTIONS = new Map([
  ...[types?.color, types?.gradient, types?.['basic-shape']].flatMap(childrenOf),
  ...childrenOf(types),
]);

function matches(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);
}

function tooNewAmong(names: string[], known: Identifier | undefined): string[] {
  return names.filter((name) => isTooNew(known?.[name]));
}

/** What a style sheet uses that the old engine lacks. */
export function styleFaults(css: string): string[] {
  const faults: string[] = [];
  parse(css).walk((node) => {
    if (node.type === 'decl') faults.push(...declarationFaults(node));
    if (node.type === 'rule') {
      const pseudos = tooNewAmong(matches(node.selector, /:([\w-]+)/g), selectors);
      faults.push(...pseudos.map((name) => `:${name}`));
      if (node.parent?.type === 'rule') faults.push('nesting');
    }
    if (node.type === 'atrule') {
      const queries = matches(node.params, /\(([\w-]+)/g);
      const found = [
        ...tooNewAmong([node.name], atRules),
        ...tooNewAmong(queries, atRules?.[node.name]),
        ...matches(node.params, NEW_MEDIA_RANGE),
      ];
      faults.push(
        ...found.map((name) => (name === node.name ? `@${name}` : `@${node.name} ${name}`)),
      );
    }
  });
  return faults;
}

function declarationFaults(declaration: Declaration): string[] {
  const { prop, parent } = declaration;
  if (parent?.type === 'atrule') return [];
  const value = declaration.value.replace(/url\([^)]*\)|"[^"]*"/g, '');
  const property = properties?.[prop];

  const isBeside = (name: string): boolean | undefined =>
    parent?.some((sibling) => sibling.type === 'decl' && sibling.prop === name);
  const [, side] = OLD_LOGICAL_SIDE.exec(prop) ?? [];
  if (side && !isBeside(`-moz-${side}`)) return [`${prop} without -moz-${side}`];

  const hasPrefixedTwin = isBeside(`-webkit-${prop}`);
  // Grids had `gap` early, under another name. Flex boxes did not have it at all.
  const isGap = /^(row-|column-)?gap$/.test(prop);
  if (isGap || (isTooNew(property) && !hasPrefixedTwin)) return [prop];

  const functions = matches(value, /([\w-]+)\(/g).filter((name) => isTooNew(FUNCTIONS.get(name)));
  const keywords = hasPrefixedTwin ? [] : tooNewAmong(value.split(/[\s,]+/), property);
  return [
    ...functions.map((name) => `${name}()`),
    ...keywords.map((keyword) => `${prop}: ${keyword}`),
    ...matches(value, NEW_UNITS),
    ...matches(value, NEW_COLOURS),
  ];
}
