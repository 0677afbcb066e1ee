import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { trimReact } from '../scripts/tasks/screen-plugins.ts';

const FILE = 'node_modules/react-dom/cjs/react-dom.production.js';
const source = readFileSync(FILE, 'utf8');
const trim = (code) => (trimReact.transform as Function)(code, FILE).code;

test('trims the React that it was written for, and fails the build with any other', () => {
  expect(trim(source)).toContain("exports.preload = function () { throw Error('trimmed'); };");
  const newer = source.replace(/(exports\.version = "[\d.]+)/, '$10');
  expect(() => trim(newer)).toThrow(/^Only React/);
  expect(() => trim(source.replace('exports.preload =', 'exports.hint ='))).toThrow(/preload/);
});
