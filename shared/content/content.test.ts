import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { CONTENT_TYPES, DESCRIPTORS, mediaOf } from './content.ts';
import { SCHEMA_PARTS } from './schema-parts.ts';

// The compiler cannot see this, and an upload that `files` leaves out would be swept away.
test.each(CONTENT_TYPES)('a %s lists every file field of its schema among its files', (type) => {
  const shape = DESCRIPTORS[type].schema({ ...SCHEMA_PARTS, file: () => z.literal('a file') });
  const { properties } = z.toJSONSchema(z.object(shape), { io: 'input' });
  const names = Object.keys(shape).filter((name) =>
    JSON.stringify(properties[name]).includes('a file'),
  );
  const content = Object.fromEntries(
    names.map((name) => [name, properties[name].type === 'array' ? [name] : name]),
  );

  const listed = mediaOf({ type, ...content }).map(({ url }) => url);
  expect(listed.toSorted()).toEqual(names.toSorted());
});
