import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeError } from './safe-errors.ts';

const shown = (error) => JSON.stringify(describeError(error));

test('an error keeps its kind, its code, its place and its cause', () => {
  const cause = Object.assign(new Error('connect ECONNREFUSED 127.0.0.1:25'), { code: 'ESOCKET' });
  expect(describeError(new RangeError("it can't be done", { cause }))).toMatchObject({
    type: 'RangeError',
    message: "it can't be done",
    stack: expect.arrayContaining([expect.stringContaining('safe-errors.test.ts')]),
    cause: { code: 'ESOCKET', message: 'connect ECONNREFUSED 127.0.0.1:25' },
  });
});

test('a quoted value is hidden, whatever it holds', () => {
  const messages = (value) => [
    `E11000 duplicate key error index: email_1 dup key: { email: "${value}" }`,
    `Cast to Number failed for value "${value}" (type string)`,
    `Path \`password\` (\`${value}\`) is too short`,
    `ENOENT: no such file or directory, open '${value}'`,
    `Cannot reach mongodb+srv://me:${value}@example.com`,
  ];
  const noise = fc.string({ unit: fc.constantFrom('"', "'", '}', '`', ' ', 'x', '\n    at ') });
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      for (const message of messages(`${before}hunter2${after}`)) {
        expect(shown(new Error('Failed', { cause: new Error(message) }))).not.toContain('hunter2');
      }
    }),
    { seed: 6, numRuns: 30 },
  );
});

test.each(['a1'.repeat(16), 'vitrine.sid=s%3Aabc', 'pat@example.com'])(
  'the bare value %s is hidden',
  (value) => expect(describeError(`Refused ${value} today`).message).toBe('Refused [hidden] today'),
);

test('other fields are left out, and a circle of causes ends', () => {
  const error = Object.assign(new Error('Failed'), { body: 'hunter2', code: { key: 'hunter2' } });
  error.cause = error;
  expect(shown(error)).not.toContain('hunter2');
});
