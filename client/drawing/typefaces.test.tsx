import { expect, test } from '@jest/globals';
import { addTypeface } from './typefaces.ts';

test('a font on its way is left alone, though Safari calls it an error, and a failed one is tried again', async () => {
  const faces = new Set<object>();
  const failures: (() => void)[] = [];
  Object.assign(document, { fonts: faces });
  Object.assign(window, {
    FontFace: class {
      status = 'error';
      loaded = new Promise((_, fail) => failures.push(() => fail(new Error('Offline'))));
    },
  });

  addTypeface('oswald');
  const [first] = faces;
  addTypeface('oswald');
  expect(faces).toContain(first);

  for (const fail of failures) fail();
  await Promise.resolve();
  addTypeface('oswald');
  expect(faces).not.toContain(first);
  expect(faces.size).toBeGreaterThan(0);
});
