import { expect, test } from '@jest/globals';
import { CONTENT_TYPES, DESCRIPTORS } from '../content/content.ts';
import { SCHEMA_PARTS } from '../content/schema-parts.ts';
import { LINK_FIELDS, needOf } from './from-catalogue.ts';

// The database picks items by those fields, so one that lacked them would never follow a new price.
test.each(CONTENT_TYPES)('a %s needs the catalogue just when it has a link field', (type) => {
  const names = Object.keys(DESCRIPTORS[type].schema(SCHEMA_PARTS));
  const content = { ...Object.fromEntries(names.map((name) => [name, name])), type };
  expect(needOf({ content }) !== '').toBe(names.some((name) => LINK_FIELDS.includes(name)));
});
