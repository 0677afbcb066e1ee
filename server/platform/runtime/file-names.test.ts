import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createFileNamer } from './file-names.ts';

test.each([
  ['Käse 寿司 🥧', 'Käse 寿司 🥧.jpg'],
  ['Ka\u0308se', 'Käse.jpg'],
  ['../a\\b: c?', '_a_b_ c_.jpg'],
  ['nul', '_nul.jpg'],
  ['COM1.old', '_COM1.old.jpg'],
  [' . ', '_.jpg'],
  ['寿'.repeat(255), `${'寿'.repeat(33)}.jpg`],
])('%s is stored as %s', (stem, name) => {
  expect(createFileNamer()(stem, 'jpg')).toBe(name);
});

test('no two names are the same to a system that ignores case', () => {
  const stem = fc.constantFrom('a', 'A', 'a (2)', 'A (3)', 'a (2) (2)', 'a.', 'a?', 'a*', '');
  fc.assert(
    fc.property(fc.array(stem, { maxLength: 20 }), (stems) => {
      const nameFile = createFileNamer();
      const names = stems.map((each) => nameFile(each, 'jpg').toLowerCase());
      expect(new Set(names).size).toBe(stems.length);
    }),
    { seed: 1 },
  );
});
