import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

// With two copies of the driver, mongoose's errors are not instances of the classes that we import.
test('mongodb has mongoose’s version range, and is installed once', () => {
  const { packages } = read('package-lock.json');
  const wanted = packages['node_modules/mongoose'].dependencies.mongodb;
  expect(read('package.json').dependencies.mongodb).toBe(wanted);

  const copies = Object.keys(packages).filter((path) => path.endsWith('node_modules/mongodb'));
  expect(copies).toEqual(['node_modules/mongodb']);
});

// An install of the package has no lock file, and a later minor mongoose asks for a later driver.
test('mongoose stays within one minor version', () => {
  expect(read('package.json').dependencies.mongoose).toMatch(/^~/);
});
