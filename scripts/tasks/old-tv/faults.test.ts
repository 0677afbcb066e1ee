import { expect, test } from '@jest/globals';
import { scriptFaults } from './script-faults.ts';
import { styleFaults } from './style-faults.ts';

test.each([
  'a?.b',
  'a ?? b',
  'try {} catch {}',
  'class A { b = 1 }',
  'import.meta.url',
  '/(?<year>a)/',
  'RegExp(`\\\\p{L}`, "u")',
  'globalThis.a',
  'new AbortController()',
  'new window.ResizeObserver(a)',
  'structuredClone(a)',
  'Object.fromEntries(a)',
  'Promise.allSettled(a)',
  'new Intl.Segmenter()',
  'crypto.randomUUID()',
  'navigator.wakeLock',
  'a.at(-1)',
  'a.flatMap(b)',
  'a.replaceAll(b, c)',
  'a.replaceChildren()',
])('the script %s is too new', (code) => {
  expect(scriptFaults(code)).toHaveLength(1);
});

test.each([
  'async function a() { return { ...(await b) } }',
  'import("./a.js").then(b)',
  'Object.entries(a).includes(b)',
  'a.padStart(2).then(b).finally(c)',
  'new Intl.DateTimeFormat().formatToParts(a)',
  'const a = { release() {} }; a.release()',
])('the script %s is fine', (code) => {
  expect(scriptFaults(code)).toEqual([]);
});

test.each([
  'a{display:flex;gap:1px}',
  'a{inset:0}',
  'a{aspect-ratio:1}',
  'a{width:clamp(1px,2vw,3px)}',
  'a{width:min(1px,2vw)}',
  'a{height:100dvh}',
  'a{color:rgb(0 0 0/50%)}',
  'a{color:color-mix(in srgb,red,blue)}',
  'a{overflow-wrap:anywhere}',
  'a:has(b){top:0}',
  'a:focus-visible{top:0}',
  'a{b{top:0}}',
  '@layer a{b{top:0}}',
  '@container (min-width:1px){a{top:0}}',
  '@media (width>=1px){a{top:0}}',
])('the style %s is too new', (css) => {
  expect(styleFaults(css)).toHaveLength(1);
});

test.each([
  'a{display:grid;width:calc(100% - var(--b));color:rgba(0,0,0,.5)}',
  'a:focus-within:before{object-fit:cover;background:linear-gradient(red,blue)}',
  'a{-webkit-mask-image:none;mask-image:none}',
  '@media (orientation:portrait){a{top:0}}',
])('the style %s is fine', (css) => {
  expect(styleFaults(css)).toEqual([]);
});

test('a margin under the old engine’s name needs Firefox’s name too', () => {
  expect(styleFaults('a{-webkit-margin-start:1em}')).toHaveLength(1);
  expect(styleFaults('a{-webkit-margin-start:1em;-moz-margin-start:1em}')).toEqual([]);
});
